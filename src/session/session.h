#pragma once

#include "session/histories.h"

#include <deque>

// Plays a game by its rules. Every change commits at once, and is then sent to `onStep`.
template <core::Rules R>
class Session final : public AnySession {
public:
    using Position = R::Position;
    using Move = R::Move;
    using Game = core::History<Position>;
    using Kind = core::StepKind;

    // `blank` is in sight until a game is.
    explicit Session(Position blank) : m_blank(std::move(blank)) {}

    std::function<void(const typename R::Step&)> onStep = [](const auto&) {};

    Histories<R>& histories() { return m_histories; }
    const std::optional<Game>& game() const { return m_scratch ? m_scratch : realGame(); }
    const std::optional<Game>& realGame() const { return m_histories.game(); }

    const Position& current() const
    {
        const std::optional<Game>& played = game();
        return played ? played->current() : m_blank;
    }

    QString mode() const override { return m_histories.mode(); }
    bool hasGameIn(const QString& mode) override { return m_histories.gameOf(mode).has_value(); }
    bool hasGame() const override { return game().has_value(); }
    core::Standing standing() const override
    {
        return m_scratch ? R::standingOf(current()) : realStanding();
    }
    QString code() const override { return QString::fromStdString(m_histories.ask(R::codeOf)); }
    bool isPractising() const override { return m_scratch.has_value(); }
    core::Standing realStanding() const override { return m_histories.ask(R::standingOf); }
    Finish best() const override { return m_scratch ? Finish() : m_histories.best(); }

    // All of the moves as one step, or none of them. Those that would follow a win are left out.
    auto play(std::span<const Move> moves)
    {
        using Outcome = decltype(R::played(current(), Move()));
        typename R::Step step{Kind::Move, current()};
        Position next = current();
        for (const Move& move : moves) {
            Outcome after = R::played(next, move);
            if (!after) {
                return after;
            }
            next = *after;
            step.moves.push_back(move);
            step.wins = !R::winsLater && R::standingOf(next).won;
            if (step.wins) {
                break;
            }
        }
        if constexpr (R::keepsSteps) {
            next.step = step.moves;
        }
        step.wins = step.wins && !m_scratch;
        push(next, std::move(step));
        return Outcome(next);
    }
    auto play(const Move& move) { return play(std::span(&move, 1)); }

    // Goes on to a position that no move leads to. Undo comes back.
    void push(Position next, Kind kind = Kind::Jump) { push(std::move(next), {kind, current()}); }

    void restart() override
    {
        if (const core::Standing now = standing(); now.moves > 0) {
            Position start = R::restarted(current());
            start.help = now.won ? core::Help::None : start.help;
            push(std::move(start), Kind::Start);
        }
    }

    // For a game that `winsLater`, once the win has been played out.
    void claimWin() { announce({Kind::Note, current(), {}, !m_scratch}); }

    bool canTravel(int by, bool held) const override
    {
        if (const Position* next = neighbour(by)) {
            return !held || R::puzzleOf(*next) == R::puzzleOf(current());
        }
        return !held && !m_scratch && m_histories.leadsOut(by);
    }

    void travel(int by, bool held) override
    {
        typename R::Step step{!canTravel(by, true) ? Kind::Jump
                              : by < 0             ? Kind::Undo
                                                   : Kind::Redo,
                              current()};
        if constexpr (R::keepsSteps) {
            if (step.kind == Kind::Redo) {
                step.moves = neighbour(by)->step;
            } else if (step.kind == Kind::Undo) {
                std::transform(current().step.rbegin(), current().step.rend(),
                               std::back_inserter(step.moves), R::reverseOf);
            }
        }
        if (!canTravel(by, held) || (held && R::keepsSteps && step.moves.empty())) {
            return;
        }
        if (m_scratch) {
            by < 0 ? m_scratch->undo() : m_scratch->redo();
        } else {
            m_histories.travel(by);
        }
        announce(std::move(step));
    }

    bool open(const QString& mode) override
    {
        return hasGameIn(mode) && jump(Kind::Jump, [&] {
                   m_histories.open(mode);
                   return true;
               });
    }
    std::vector<std::string> keysUnderWay(const QString& mode) override
    {
        std::vector<std::string> keys;
        std::ranges::transform(m_histories.underWayIn(mode), std::back_inserter(keys), R::keyOf);
        return keys;
    }

    bool open(const QString& mode, const std::string& key) override
    {
        return jump(Kind::Jump, [&] { return m_histories.open(mode, key); });
    }

    // Turns to that puzzle. It goes on from where it was left, unless it was finished.
    void begin(const QString& mode, const Position& opening, WayBack undo = WayBack::InItsMode)
    {
        jump(Kind::Start, [&] {
            if (m_histories.begin(mode, opening, undo)) {
                onReplaced();
            }
            return true;
        });
    }

    // Begins the puzzle that `make` gives, which runs on another thread. If it gives none,
    // `onNothing` is called. Any other step calls it off, since the player then wants to stay.
    void prepare(
        const QString& mode, std::function<std::optional<Position>(core::Budget)> make,
        WayBack undo, std::uint64_t states = R::searchStates,
        const std::function<void()>& onNothing = [] {})
    {
        m_preparing.start(
            std::move(make),
            [=, this](const std::optional<Position>& opening) {
                opening ? begin(mode, *opening, undo) : onNothing();
                note();
            },
            states);
        note();
    }

    void cancel() override
    {
        m_preparing.cancel();
        note();
    }

    // Sets the real game aside and plays on this one, of which nothing is kept.
    void practise(std::optional<Game> scratch)
    {
        typename R::Step step{Kind::Jump, current()};
        m_scratch = std::move(scratch);
        announce(std::move(step));
    }

    void stopPractising() override
    {
        if (m_scratch) {
            practise(std::nullopt);
        }
    }

    void takeHelp(core::Help help) override
    {
        if (wouldCost(help)) {
            m_histories.takeHelp(help);
            note();
        }
    }

    // Changes every position of the real game, and leaves the pieces where they stand.
    template <typename Change>
    void amend(const Change& change)
    {
        typename R::Step step{Kind::Note, current()};
        m_histories.amend(change);
        announce(std::move(step));
    }

private:
    const Position* neighbour(int by) const
    {
        const std::optional<Game>& played = game();
        return played && (by < 0 ? played->canUndo() : played->canRedo()) ? &played->current() + by
                                                                          : nullptr;
    }

    void push(Position next, R::Step step)
    {
        m_scratch ? m_scratch->push(std::move(next)) : m_histories.push(std::move(next));
        announce(std::move(step));
    }

    template <typename Turn>
    bool jump(Kind kind, Turn turn)
    {
        typename R::Step step{kind, current()};
        const bool hasTurned = turn();
        if (hasTurned) {
            m_scratch.reset();
            announce(std::move(step));
        }
        return hasTurned;
    }

    void note() { announce({Kind::Note, current()}); }

    // A step that the hook itself makes waits its turn, so that all are heard whole and in order.
    void announce(R::Step step)
    {
        if (step.kind != Kind::Note) {
            m_preparing.cancel();
        }
        if (step.wins) {
            m_histories.markWon();
        }
        m_steps.push_back(std::move(step));
        if (m_steps.size() == 1) {
            for (; !m_steps.empty(); m_steps.pop_front()) {
                onStep(m_steps.front());
            }
        }
    }

    Position m_blank;
    Histories<R> m_histories;
    std::optional<Game> m_scratch;
    std::deque<typename R::Step> m_steps;
};
