#pragma once

#include "session/any_session.h"
#include "session/puzzle_saves.h"

#include <list>
#include <map>
#include <set>

// A game's undo histories, one for each puzzle of each mode, and the help seen. A mode's games are
// read when they are first wanted, and saved on each change.
template <core::Rules R>
class Histories {
public:
    using Position = R::Position;
    using Game = core::History<Position>;

    struct Store {
        // The game last in play comes first.
        std::function<std::vector<Game>(const QString& mode)> load;
        // It is the game in play now. Unless it `hasChanged`, it has only been turned to.
        std::function<void(const QString& mode, const Game& game, bool hasChanged)> save;
    };

    // Until one of these is called, nothing is saved. `log` names the save of the PuzzleLog.
    void keepIn(SaveFolder& saves, const QString& log, Store store)
    {
        m_log.keepIn(saves, log);
        m_store = std::move(store);
    }
    void keepIn(SaveFolder& saves, const QString& log, const PuzzleSaves<R>& format)
    {
        keepIn(saves, log,
               {[&saves, format](const QString& mode) { return format.load(saves, mode); },
                [&saves, format](const QString& mode, const Game& game, bool hasChanged) {
                    format.save(saves, mode, game, hasChanged);
                }});
    }

    PuzzleLog& log() { return m_log; }
    const PuzzleLog& log() const { return m_log; }
    const QString& mode() const { return m_mode; }
    const std::optional<Game>& game() const { return m_games->front(); }
    // The one that was last in play in that mode.
    const std::optional<Game>& gameOf(const QString& mode) { return gamesOf(mode).front(); }

    void open(const QString& mode)
    {
        m_mode = mode;
        m_games = &gamesOf(mode);
        m_wayBack = {};
        m_gamesUndone = 0;
        recallHelp();
    }

    // Where each of that mode's unfinished games stands.
    std::vector<Position> underWayIn(const QString& mode)
    {
        std::vector<Position> positions;
        for (const std::optional<Game>& each : gamesOf(mode)) {
            if (each && R::isUnderWay(each->current())) {
                positions.push_back(each->current());
            }
        }
        return positions;
    }

    // Turns to the game of that key, won or not. If there is none, nothing changes.
    bool open(const QString& mode, const std::string& key)
    {
        Games& games = gamesOf(mode);
        const auto found = std::find_if(games.begin(), games.end(), [&](const auto& each) {
            return each && R::keyOf(each->current()) == key;
        });
        if (found == games.end()) {
            return false;
        }
        const bool wasFirst = found == games.begin();
        games.splice(games.begin(), games, found);
        open(mode);
        if (!wasFirst) {
            save(false);
        }
        return true;
    }

    void push(Position next)
    {
        std::optional<Game>& played = m_games->front();
        played ? played->push(std::move(next)) : void(played.emplace(std::move(next)));
        m_gamesUndone = 0;
        recallHelp();
        save();
    }

    // Turns to that puzzle, which goes on from where it was left unless it was finished. True if
    // the player should be told that undo brings back a game that was under way.
    bool begin(const QString& mode, const Position& opening, WayBack undo)
    {
        const QString modeInSight = m_mode;
        const bool returns = undo == WayBack::ToGameInSight && mode != modeInSight && game();
        const bool wasUnderWay = returns && isUnderWay();
        open(mode);
        const bool interrupts = wasUnderWay || isUnderWay();
        const std::string keyBefore = ask(R::keyOf);
        const std::string key = R::keyOf(opening);
        if (!open(mode, key) && game()) {
            m_games->emplace_front();
        }
        const bool waits = !key.empty() && game();
        const bool hasMoves = ask(R::standingOf).moves > 0;
        if (waits && (isUnderWay() || (R::winsLater && hasMoves && best() == Finish()))) {
            return false;
        }
        if (!waits || hasMoves) {
            if (undo == WayBack::Nowhere) {
                m_games->front().reset();
            }
            m_log.setBest(mode, R::codeOf(opening), {});
            push(opening);
        }
        m_wayBackCursor = cursor();
        if (returns) {
            m_wayBack = [this, modeInSight] { open(modeInSight); };
        } else if (R::undoCrosses && cursor() > 0 && keyBefore != key) {
            m_wayBack = [this, mode, keyBefore] { open(mode, keyBefore); };
        }
        return interrupts && (undo == WayBack::InItsMode || undo == WayBack::ToGameInSight);
    }

    // Changes every position of the game, without a step that undo could take back.
    template <typename Change>
    void amend(const Change& change)
    {
        if (std::optional<Game>& played = m_games->front()) {
            played->amend(change);
            save();
        }
    }

    // Whether a step that way leads out of the game in play, to another.
    bool leadsOut(int by) const { return (by < 0 && hasWayBack()) || crosses(by); }

    void travel(int by)
    {
        const auto wayBack = by < 0 && hasWayBack() ? std::exchange(m_wayBack, {}) : nullptr;
        if (crosses(by)) {
            cross(by);
        } else if (std::optional<Game>& played = m_games->front()) {
            by < 0 ? played->undo() : played->redo();
            recallHelp();
            save();
        }
        if (wayBack) {
            wayBack();
        }
    }

    void takeHelp(core::Help help)
    {
        m_log.setHelp(ask(R::codeOf), help);
        flagHelp(help);
        save();
    }

    void markWon()
    {
        const core::Standing standing = ask(R::standingOf);
        if (standing.help != core::Help::None) {
            m_log.setHelp(ask(R::codeOf), core::Help::None);
        }
        if (const Finish finish{standing.stars, standing.moves, standing.help};
            finish.beats(best())) {
            m_log.setBest(m_mode, ask(R::codeOf), finish);
        }
    }

    Finish best() const { return m_log.best(m_mode, ask(R::codeOf)); }

    // What the rules say of the position in play, or a blank if there is none.
    template <typename Question>
    auto ask(Question question) const
    {
        const std::optional<Game>& played = game();
        return played ? question(played->current()) : decltype(question(played->current()))();
    }

private:
    // The one in play comes first. A mode with no game has one empty entry.
    using Games = std::list<std::optional<Game>>;

    Games& gamesOf(const QString& mode)
    {
        Games& games = m_modes[mode];
        if (games.empty() && m_store.load) {
            for (Game& each : m_store.load(mode)) {
                logHelpIn(each.entries());
                games.emplace_back(std::move(each));
            }
        }
        if (games.empty()) {
            games.emplace_back();
        }
        return games;
    }

    bool crosses(int by) const
    {
        const std::optional<Game>& played = game();
        if (!R::undoCrosses || !played) {
            return false;
        }
        return by < 0 ? !played->canUndo() && m_gamesUndone + 1 < std::ssize(*m_games)
                      : !played->canRedo() && m_gamesUndone > 0;
    }

    // The games that undo has left wait at the back, where redo finds them.
    void cross(int by)
    {
        const int undone = m_gamesUndone - by;
        by < 0 ? m_games->splice(m_games->end(), *m_games, m_games->begin())
               : m_games->splice(m_games->begin(), *m_games, std::prev(m_games->end()));
        open(m_mode);
        m_gamesUndone = undone;
        save(false);
    }

    std::size_t cursor() const
    {
        const std::optional<Game>& played = game();
        return played ? played->cursor() : 0;
    }

    bool hasWayBack() const { return m_wayBack && cursor() == m_wayBackCursor; }
    bool isUnderWay() const { return ask(R::isUnderWay); }

    // The rules count stars by the help in a position. A win keeps what it earned.
    void flagHelp(core::Help help)
    {
        if (std::optional<Game>& played = m_games->front()) {
            played->amend([help, puzzle = ask(R::puzzleOf)](Position& each) {
                if (R::puzzleOf(each) == puzzle && each.help < help &&
                    (R::winsLater || !R::standingOf(each).won)) {
                    each.help = help;
                }
            });
        }
    }

    void recallHelp()
    {
        const core::Standing standing = ask(R::standingOf);
        if (game() && !standing.won) {
            if (const auto help = m_log.helpWith(ask(R::codeOf)); help > standing.help) {
                flagHelp(help.value_or(core::Help::None));
            }
        }
    }

    // A save of the first release has its help in the history only.
    void logHelpIn(const std::vector<Position>& entries)
    {
        std::set<const void*> seen;
        for (const Position& each : entries) {
            const auto settlesIt = [&](const Position& other) {
                return R::puzzleOf(other) == R::puzzleOf(each) && R::standingOf(other).won;
            };
            if (each.help != core::Help::None && seen.insert(R::puzzleOf(each)).second &&
                !m_log.helpWith(R::codeOf(each))) {
                m_log.setHelp(R::codeOf(each), std::ranges::any_of(entries, settlesIt)
                                                   ? core::Help::None
                                                   : each.help);
            }
        }
    }

    void save(bool hasChanged = true)
    {
        if (const std::optional<Game>& played = game(); played && m_store.save) {
            m_store.save(m_mode, *played, hasChanged);
        }
    }

    Store m_store;
    PuzzleLog m_log;
    std::map<QString, Games> m_modes;
    QString m_mode;
    Games* m_games = &gamesOf(m_mode);
    // How many games undo has passed out of, since the last move.
    int m_gamesUndone = 0;
    // An undo from the position at that cursor calls it.
    std::function<void()> m_wayBack;
    std::size_t m_wayBackCursor = 0;
};
