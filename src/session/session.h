#pragma once

#include "session/timeline.h"
#include "storage/history_json.h"

#include <map>

// A game's play: an undo history for each of its modes, their saves, and the help seen. A history
// is read when it is first wanted, and saved on each change.
template <typename Position>
class Session : public Timeline {
public:
    using Game = core::History<Position>;
    using Read = std::optional<Game> (*)(const QJsonObject&);
    using Write = QJsonObject (*)(const Game&);

    // What the session needs to know of a position.
    struct Facts {
        // One address for all positions since the puzzle was begun.
        const void* (*puzzleOf)(const Position&);
        std::string (*codeOf)(const Position&);
        int (*movesOf)(const Position&);
        bool (*isWon)(const Position&);
        bool Position::* helped;
        // Whether losing it would matter, if that is not just when it has moves and is not won.
        bool (*isUnderWay)(const Position&) = nullptr;
    };

    // A game's own save format.
    struct Store {
        std::function<std::optional<Game>(const QString& mode)> load;
        std::function<void(const QString& mode, const Game& game)> save;
    };

    // Where undo leads from the start of a new puzzle.
    enum class Undo : std::uint8_t { InItsMode, ToGameInSight, Nowhere };

    // `blank` is in play until a game is.
    Session(const Facts& facts, Position blank) : m_facts(facts), m_blank(std::move(blank)) {}

    // Until one of these is called, nothing is saved. `log` names the save of the PuzzleLog.
    void keepIn(SaveFolder& saves, const QString& log, Store store)
    {
        m_log.keepIn(saves, log);
        m_store = std::move(store);
    }

    // Each mode is the name of a save, which holds its recent part.
    void keepIn(SaveFolder& saves, const QString& log, Read read, Write write)
    {
        keepIn(saves, log,
               {[&saves, read](const QString& mode) { return saves.load(mode, read); },
                [&saves, write](const QString& mode, const Game& game) {
                    saves.saveFrom(mode, [write, recent = storage::recentPart(game)] {
                        return write(recent);
                    });
                }});
    }

    const Store& store() const { return m_store; }

    const std::optional<Game>& gameOf(const QString& mode)
    {
        const auto [found, isNew] = m_games.try_emplace(mode);
        std::optional<Game>& game = found->second;
        if (isNew && m_store.load) {
            game = m_store.load(mode);
        }
        if (isNew && game) {
            logHelpIn(game->entries());
        }
        return game;
    }

    bool open(const QString& mode) override
    {
        gameOf(mode);
        m_mode = mode;
        m_game = &m_games[mode];
        m_scratch.reset();
        m_wayBack = {};
        recallHelp();
        return m_game->has_value();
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
        commit();
    }

    // A new puzzle in that mode, or an earlier one again.
    void begin(const QString& mode, const Position& opening, Undo undo = Undo::InItsMode)
    {
        const QString before = m_mode;
        const bool returns = undo == Undo::ToGameInSight && mode != before && *m_game;
        const bool wasUnderWay = returns && isUnderWay();
        open(mode);
        const bool interrupts = undo != Undo::Nowhere && (wasUnderWay || isUnderWay());
        if (undo == Undo::Nowhere) {
            m_game->reset();
        }
        if (!holdsPuzzleOf(opening)) {
            m_log.setBest(mode, m_facts.codeOf(opening), {});
        }
        push(opening);
        if (returns) {
            setWayBack([this, before] { open(before); });
        }
        if (interrupts) {
            onReplaced();
        }
    }

    void replace(const QString& mode, std::optional<Game> game)
    {
        open(mode);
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
            return by < 0 && !withinPuzzle && hasWayBack();
        }
        return !withinPuzzle || isSamePuzzle(played->entries()[played->cursor() + by], current());
    }

    void travel(int by) override
    {
        const auto wayBack = by < 0 && hasWayBack() ? std::exchange(m_wayBack, {}) : nullptr;
        if (std::optional<Game>& played = m_scratch ? m_scratch : *m_game) {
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

    bool isUnderWay() const
    {
        return *m_game && (m_facts.isUnderWay != nullptr
                               ? m_facts.isUnderWay(real())
                               : m_facts.movesOf(real()) > 0 && !m_facts.isWon(real()));
    }

    bool holdsPuzzleOf(const Position& position) const
    {
        const std::optional<Game>& played = *m_game;
        return played &&
               std::any_of(played->entries().begin(), played->entries().end(),
                           [&](const Position& each) { return isSamePuzzle(each, position); });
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

    void save()
    {
        if (const std::optional<Game>& played = *m_game; played && m_store.save) {
            m_store.save(m_mode, *played);
        }
    }

    Facts m_facts;
    Position m_blank;
    Store m_store;
    PuzzleLog m_log;
    std::map<QString, std::optional<Game>> m_games;
    QString m_mode;
    std::optional<Game>* m_game = &m_games[m_mode];
    std::optional<Game> m_scratch;
    std::function<void()> m_wayBack;
    std::size_t m_wayBackCursor = 0;
};
