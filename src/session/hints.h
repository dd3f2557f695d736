#pragma once

#include "session/session.h"
#include "session/setback.h"

// Hints, whatever the rules are. One has two halves. The first is free: the idea, or that par is
// lost. The second is a move, and costs a star.
class AnyHints {
public:
    enum class Half : std::uint8_t { None, Idea, Move };

    AnyHints() = default;
    virtual ~AnyHints() = default;
    Q_DISABLE_COPY_MOVE(AnyHints)

    Half asked() const { return m_asked; }
    bool isThinking() const { return m_asked != Half::None && m_search.isRunning(); }
    double progress() const { return m_search.progress(); }
    // Whether asking now would cost a star. The price is told and charged by this alone.
    virtual bool costs() const = 0;
    // Empty unless that is known.
    virtual std::optional<bool> isParInReach() const = 0;
    // So many moves ago par was last within reach, or at a dead end any win. It is 0 unless the
    // player is to be told.
    virtual int movesSincePar() const = 0;
    virtual void goBackToPar() = 0;
    // A move is in sight, which playMove makes.
    virtual bool showsMove() const = 0;
    virtual void playMove() = 0;

    void ask()
    {
        if (!isThinking()) {
            m_asked = m_asked == Half::None ? Half::Idea : Half::Move;
            update();
        }
    }

    void dismiss()
    {
        m_asked = Half::None;
        update();
    }

    virtual void update() = 0;

    std::function<bool()> areFree = [] { return false; };
    // While it holds, the way on is looked for after each step, without being asked.
    std::function<bool()> areWatching = [] { return false; };
    // While it holds, a move that loses par is noticed at once.
    std::function<bool()> areTeaching = [] { return false; };
    std::function<void()> onChange = [] {};

protected:
    Half m_asked = Half::None;
    Task m_search;
};

// It keeps the best plan known from the position in play, and searches only when that will not do.
template <core::Rules R>
class Hints final : public AnyHints {
public:
    using Plan = R::Plan;

    explicit Hints(Session<R>& session) : m_session(session) {}

    std::uint64_t states = R::searchStates;

    const core::Known<Plan>& known() const { return m_known; }

    // The plan, once the player has asked for at least that half of it; or else null.
    const Plan* shown(Half half) const
    {
        return m_asked >= half && m_known.settled && m_known.plan ? &*m_known.plan : nullptr;
    }

    std::optional<typename R::Move> move(Half half = Half::Move) const
    {
        const Plan* plan = shown(half);
        return plan != nullptr ? R::firstMoveOf(*plan, m_session.current()) : std::nullopt;
    }

    bool showsMove() const override { return move().has_value(); }

    void playMove() override
    {
        if (const auto hinted = move()) {
            std::ignore = m_session.play(*hinted);
        }
    }

    bool isDeadEnd() const { return m_known.settled && m_known.plan && !R::leadsOn(*m_known.plan); }

    // Where moves cannot be reversed, a dead end is a proof that the puzzle is lost.
    bool isLost() const
    {
        return R::canLosePar && !R::keepsSteps && isDeadEnd() && m_session.isPlaying();
    }

    bool costs() const override { return m_asked == Half::Idea && isUnpaid(); }

    std::optional<bool> isParInReach() const override
    {
        if constexpr (R::canLosePar) {
            if (m_known.plan && m_session.standing().parIs == core::Standing::Par::Proven &&
                m_session.isPlaying()) {
                const bool reaches = Setback<R>::reachesPar(m_session.current(), *m_known.plan);
                if (reaches || m_known.plan->proven || isLost()) {
                    return reaches;
                }
            }
        }
        return std::nullopt;
    }

    // Null unless the player is to be told of it.
    const Setback<R>* setback() const
    {
        return m_setback && (m_asked == Half::Idea || isLost() ||
                             (m_asked == Half::None && m_setback->undos == 1))
                   ? &*m_setback
                   : nullptr;
    }

    int movesSincePar() const override
    {
        return setback() == nullptr
                   ? 0
                   : m_session.standing().moves - R::standingOf(setback()->before).moves;
    }

    void goBackToPar() override
    {
        for (int undos = setback() != nullptr ? setback()->undos : 0; undos > 0; --undos) {
            m_session.canTravel(-1, true) ? m_session.travel(-1, false) : m_session.restart();
        }
    }

    void follow(const R::Step& step)
    {
        if (step.kind != core::StepKind::Note ||
            R::puzzleOf(step.before) != R::puzzleOf(m_session.current())) {
            m_search.cancel();
            m_asked = Half::None;
            m_setback.reset();
            m_known = R::knownAfter(step, m_session.current(), std::move(m_known));
        }
        search();
    }

    void update() override
    {
        search();
        conclude();
    }

private:
    bool isUnpaid() const
    {
        const bool isPaid =
            m_session.realStanding().help != core::Help::None && m_paid == m_known.plan;
        return m_session.wouldCost(core::Help::More) && !isPaid && !areFree() && !isDeadEnd() &&
               R::hasChoice(m_session.current());
    }

    void search()
    {
        const bool teaches = R::canLosePar && areTeaching();
        const std::uint64_t wanted =
            m_asked == Half::None ? std::min(states, R::unaskedStates) : states;
        if (isLost() ||
            (m_known.settled && (m_asked == Half::Idea || teaches) && isParInReach() == false)) {
            findSetback();
        } else if (m_known.settled || (m_asked == Half::None && !areWatching() && !teaches)) {
            m_search.cancel();
        } else if (wanted == 0) {
            m_known = {R::search(m_session.current(), m_known.plan, {}), true};
        } else if (wanted != std::exchange(m_searching, wanted) || !m_search.isRunning()) {
            m_search.start(
                [from = m_session.current(), known = m_known.plan](const core::Budget& budget) {
                    return std::optional<Plan>(R::search(from, known, budget));
                },
                [this](const std::optional<Plan>& found) {
                    m_known = {found, found.has_value()};
                    found ? update() : conclude();
                },
                wanted);
        }
    }

    void findSetback()
    {
        if constexpr (R::canLosePar) {
            const auto& game = m_session.game();
            if (game && m_known.plan && !m_setback && !m_search.isRunning()) {
                m_search.start(
                    [tried = Setback<R>::tryOf(*game),
                     onward = *m_known.plan](const core::Budget& budget) {
                        return Setback<R>::in(tried, onward, budget);
                    },
                    [this](const Setback<R>& found) {
                        m_setback = found;
                        conclude();
                    },
                    states);
            }
        }
    }

    void conclude()
    {
        if (shown(Half::Move) != nullptr && isUnpaid()) {
            m_paid = m_known.plan;
            m_session.takeHelp(m_session.wouldCost(core::Help::OneMove) ? core::Help::OneMove
                                                                        : core::Help::More);
        }
        onChange();
    }

    Session<R>& m_session;
    core::Known<Plan> m_known;
    std::optional<Setback<R>> m_setback;
    // To see the same hint again is free.
    std::optional<Plan> m_paid;
    // The budget of the latest search.
    std::uint64_t m_searching = 0;
};
