#pragma once

#include "session/session.h"

// Hints, whatever the rules are. One has two halves: the idea, and then the move.
class AnyHints {
public:
    enum class Half : std::uint8_t { None, Idea, Move };

    AnyHints() = default;
    virtual ~AnyHints() = default;
    Q_DISABLE_COPY_MOVE(AnyHints)

    Half asked() const { return m_asked; }
    bool isThinking() const { return m_asked != Half::None && m_search.isRunning(); }
    double progress() const { return m_search.progress(); }
    // Whether showing a hint would count as help. The price is told and charged by this alone.
    virtual bool costs() const = 0;

    void ask(bool ideaFirst)
    {
        if (!isThinking()) {
            m_asked = ideaFirst && m_asked == Half::None ? Half::Idea : Half::Move;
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
        return plan != nullptr && R::leadsOn(*plan) ? std::optional(plan->moves.front())
                                                    : std::nullopt;
    }

    bool isDeadEnd() const { return m_known.settled && m_known.plan && !R::leadsOn(*m_known.plan); }

    bool costs() const override
    {
        return !m_session.hasSeenHelp() && !areFree() && !isDeadEnd() &&
               R::hasChoice(m_session.current());
    }

    void follow(const R::Step& step)
    {
        if (step.kind != core::StepKind::Note ||
            R::puzzleOf(step.before) != R::puzzleOf(m_session.current())) {
            m_search.cancel();
            m_asked = Half::None;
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
    void search()
    {
        const std::uint64_t wanted =
            m_asked == Half::None ? std::min(states, R::unaskedStates) : states;
        if (m_known.settled || (m_asked == Half::None && !areWatching())) {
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
                    conclude();
                },
                wanted);
        }
    }

    void conclude()
    {
        if (shown(Half::Idea) != nullptr && costs()) {
            m_session.markHelped();
        }
        onChange();
    }

    Session<R>& m_session;
    core::Known<Plan> m_known;
    // The budget of the latest search.
    std::uint64_t m_searching = 0;
};
