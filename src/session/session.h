#pragma once

#include "session/puzzle_saves.h"
#include "session/timeline.h"

#include <iterator>
#include <list>
#include <map>

// A game's play: in each of its modes an undo history for each puzzle, their saves, and the help
// seen. A mode's games are read when they are first wanted, and saved on each change.
template <typename Position>
class Session : public Timeline {
public:
    using Game = core::History<Position>;

    struct Store {
        // The game last in play comes first.
        std::function<std::vector<Game>(const QString& mode)> load;
        // It is the game in play now. Unless it `hasChanged`, it has only been turned to.
        std::function<void(const QString& mode, const Game& game, bool hasChanged)> save;
    };

    // Where undo leads from the start of a new puzzle. FromAMap is InItsMode for a puzzle that the
    // player can find again, and so needs no notice.
    enum class Undo : std::uint8_t { InItsMode, FromAMap, ToGameInSight, Nowhere };

    // `blank` is in play until a game is.
    Session(const PlayFacts<Position>& facts, Position blank)
        : m_facts(facts), m_blank(std::move(blank))
    {
    }

    // Until one of these is called, nothing is saved. `log` names the save of the PuzzleLog.
    void keepIn(SaveFolder& saves, const QString& log, Store store)
    {
        m_log.keepIn(saves, log);
        m_store = std::move(store);
    }

    // Each mode is the name of a save.
    void keepIn(SaveFolder& saves, const QString& log, const PuzzleSaves<Position>& format)
    {
        keepIn(saves, log,
               {[&saves, format](const QString& mode) { return format.load(saves, mode); },
                [&saves, format](const QString& mode, const Game& game, bool hasChanged) {
                    format.save(saves, mode, game, hasChanged);
                }});
    }

    const Store& store() const { return m_store; }

    // The one that was last in play in that mode.
    const std::optional<Game>& gameOf(const QString& mode) { return gamesOf(mode).front(); }

    bool open(const QString& mode) override
    {
        m_mode = mode;
        m_games = &gamesOf(mode);
        m_game = &m_games->front();
        m_scratch.reset();
        m_wayBack = {};
        m_gamesUndone = 0;
        recallHelp();
        return m_game->has_value();
    }

    // Turns to the game of that key, won or not. If there is none, nothing changes.
    bool open(const QString& mode, const std::string& key)
    {
        Games& games = gamesOf(mode);
        const auto found = std::find_if(games.begin(), games.end(), [&](const auto& game) {
            return game && m_facts.keyOf(game->current()) == key;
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

    QString mode() const override { return m_mode; }
    // The scratch game if there is one, or else the mode's own.
    const std::optional<Game>& game() const { return m_scratch ? m_scratch : *m_game; }
    const std::optional<Game>& realGame() const { return *m_game; }
    const Position& current() const { return currentOf(game()); }
    int moves() const override { return m_facts.movesOf(current()); }

    // A move or a restart.
    void push(Position next)
    {
        std::optional<Game>& played = m_scratch ? m_scratch : *m_game;
        played ? played->push(std::move(next)) : void(played.emplace(std::move(next)));
        m_gamesUndone = m_scratch ? m_gamesUndone : 0;
        commit();
    }

    // Turns to that puzzle. It goes on from where it was left, unless it was finished.
    void begin(const QString& mode, const Position& opening, Undo undo = Undo::InItsMode)
    {
        const QString modeInSight = m_mode;
        const bool returns = undo == Undo::ToGameInSight && mode != modeInSight && *m_game;
        const bool wasUnderWay = returns && isUnderWay();
        open(mode);
        const bool interrupts = wasUnderWay || isUnderWay();
        const std::string keyBefore = *m_game ? m_facts.keyOf(real()) : std::string();
        const std::string key = m_facts.keyOf(opening);
        turnTo(mode, key);
        const bool waits = !key.empty() && *m_game;
        if (waits && isUnfinished()) {
            return;
        }
        if (!waits || moves() > 0) {
            if (undo == Undo::Nowhere) {
                m_game->reset();
            }
            m_log.setBest(mode, m_facts.codeOf(opening), {});
            push(opening);
        }
        if (returns) {
            setWayBack([this, modeInSight] { open(modeInSight); });
        } else if (m_facts.undoCrosses && cursor() > 0 && keyBefore != key) {
            setWayBack([this, mode, keyBefore] { open(mode, keyBefore); });
        }
        if (interrupts && (undo == Undo::InItsMode || undo == Undo::ToGameInSight)) {
            onReplaced();
        }
    }

    void replace(const QString& mode, std::optional<Game> game)
    {
        game ? turnTo(mode, m_facts.keyOf(game->current())) : void(open(mode));
        *m_game = std::move(game);
        commit();
    }

    // Changes every position of the real game, without a step that undo could take back.
    template <typename Change>
    void amend(const Change& change)
    {
        if (std::optional<Game>& played = *m_game) {
            played->amend(change);
            save();
        }
    }

    // An undo from the position in play calls it.
    void setWayBack(std::function<void()> wayBack)
    {
        m_wayBack = std::move(wayBack);
        m_wayBackCursor = cursor();
    }

    // A game to play in place of the real one, until it is taken away. Nothing of it is kept.
    void setScratch(std::optional<Game> scratch) { m_scratch = std::move(scratch); }
    bool hasScratch() const { return m_scratch.has_value(); }

    bool canTravel(int by, bool withinPuzzle) const override
    {
        const std::optional<Game>& played = game();
        if (!played || !(by < 0 ? played->canUndo() : played->canRedo())) {
            return !withinPuzzle && ((by < 0 && hasWayBack()) || crosses(by));
        }
        return !withinPuzzle || isSamePuzzle(played->entries()[played->cursor() + by], current());
    }

    void travel(int by) override
    {
        const auto wayBack = by < 0 && hasWayBack() ? std::exchange(m_wayBack, {}) : nullptr;
        if (crosses(by)) {
            cross(by);
        } else if (std::optional<Game>& played = m_scratch ? m_scratch : *m_game) {
            by < 0 ? played->undo() : played->redo();
            commit();
        }
        if (wayBack) {
            wayBack();
        }
    }

    void markHelped() override
    {
        if (*m_game) {
            if (!m_facts.isWon(real())) {
                m_log.setHelped(m_facts.codeOf(real()), true);
            }
            flagHelp();
            save();
        }
    }

    // Help was seen for a puzzle that is not in play. It counts wherever that puzzle is opened.
    void markHelped(const std::string& code) { m_log.setHelped(code, true); }

    bool isHelped() const override { return current().*m_facts.helped; }

    void markWon(const Finish& finish) override
    {
        const std::string code = m_facts.codeOf(current());
        if (!m_scratch && finish.helped) {
            m_log.setHelped(code, false);
        }
        if (!m_scratch && finish.beats(best())) {
            m_log.setBest(m_mode, code, finish);
        }
    }

    Finish best() const override
    {
        return m_scratch || !*m_game ? Finish() : m_log.best(m_mode, m_facts.codeOf(current()));
    }

private:
    // The one in play comes first. A mode with no game has one empty entry.
    using Games = std::list<std::optional<Game>>;

    Games& gamesOf(const QString& mode)
    {
        Games& games = m_modes[mode];
        if (games.empty() && m_store.load) {
            for (Game& game : m_store.load(mode)) {
                logHelpIn(game.entries());
                games.emplace_back(std::move(game));
            }
        }
        if (games.empty()) {
            games.emplace_back();
        }
        return games;
    }

    // To the game of that key, or to an empty place for it.
    void turnTo(const QString& mode, const std::string& key)
    {
        if (!open(mode, key)) {
            if (Games& games = gamesOf(mode); games.front()) {
                games.emplace_front();
            }
            open(mode);
        }
    }

    // Whether a step that way leads to another game of the mode.
    bool crosses(int by) const
    {
        const std::optional<Game>& played = *m_game;
        if (!m_facts.undoCrosses || m_scratch || !played) {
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

    const Position& currentOf(const std::optional<Game>& game) const
    {
        return game ? game->current() : m_blank;
    }
    const Position& real() const { return currentOf(*m_game); }
    std::size_t cursor() const
    {
        const std::optional<Game>& played = *m_game;
        return played ? played->cursor() : 0;
    }
    bool hasWayBack() const { return m_wayBack && !m_scratch && cursor() == m_wayBackCursor; }
    bool isSamePuzzle(const Position& a, const Position& b) const
    {
        return m_facts.puzzleOf(a) == m_facts.puzzleOf(b);
    }

    bool isUnderWay() const { return *m_game && m_facts.isUnderWay(real()); }

    bool isUnfinished() const
    {
        return isUnderWay() || (m_facts.winsLater && moves() > 0 && best() == Finish());
    }

    // The rules count stars by the flag in a position.
    void flagHelp()
    {
        if (std::optional<Game>& played = *m_game) {
            played->amend([this, helped = played->current()](Position& each) {
                each.*m_facts.helped = each.*m_facts.helped || isSamePuzzle(each, helped);
            });
        }
    }

    void recallHelp()
    {
        if (*m_game && !(real().*m_facts.helped) && !m_facts.isWon(real()) &&
            m_log.isHelped(m_facts.codeOf(real())) == true) {
            flagHelp();
        }
    }

    // A save of the first release has its help in the history only.
    void logHelpIn(const std::vector<Position>& entries)
    {
        std::map<const void*, const Position*> helped;
        for (const Position& each : entries) {
            if (each.*m_facts.helped) {
                const Position*& noted = helped[m_facts.puzzleOf(each)];
                noted = noted == nullptr || m_facts.isWon(each) ? &each : noted;
            }
        }
        for (const Position& each : entries) {
            const auto noted = helped.find(m_facts.puzzleOf(each));
            if (noted != helped.end() && noted->second == &each &&
                !m_log.isHelped(m_facts.codeOf(each)).has_value()) {
                m_log.setHelped(m_facts.codeOf(each), !m_facts.isWon(each));
            }
        }
    }

    void commit()
    {
        if (!m_scratch) {
            recallHelp();
            save();
        }
    }

    void save(bool hasChanged = true)
    {
        if (const std::optional<Game>& played = *m_game; played && m_store.save) {
            m_store.save(m_mode, *played, hasChanged);
        }
    }

    PlayFacts<Position> m_facts;
    Position m_blank;
    Store m_store;
    PuzzleLog m_log;
    std::map<QString, Games> m_modes;
    QString m_mode;
    Games* m_games = &gamesOf(m_mode);
    std::optional<Game>* m_game = &m_games->front();
    // How many games undo has passed out of, since the last move.
    int m_gamesUndone = 0;
    std::optional<Game> m_scratch;
    std::function<void()> m_wayBack;
    std::size_t m_wayBackCursor = 0;
};
