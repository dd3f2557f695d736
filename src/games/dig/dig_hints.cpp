#include "games/dig/dig_hints.h"

void DigHints::jump(const dig::State& state, std::vector<dig::Slide> known)
{
    // Enough for a dig that has gone wrong, and little enough to spare a phone's battery.
    constexpr std::uint64_t unasked = 3'000'000;
    m_search.cancel();
    m_state = state;
    m_plan = {.slides = {}, .wins = !known.empty()};
    m_plan.slides = std::move(known);
    m_lost = false;
    m_asked = 0;
    if (state.style == dig::Style::Queued && !m_plan.wins && !dig::isWon(state) &&
        !dig::isLost(state)) {
        search(unasked);
    }
}

void DigHints::follow(const dig::State& state, dig::Slide slide)
{
    const bool onPlan = m_plan.wins && dig::slid(m_state.board, m_plan.slides.front()) ==
                                           dig::slid(m_state.board, slide);
    const bool wasLost = m_lost;
    jump(state, onPlan ? std::vector(m_plan.slides.begin() + 1, m_plan.slides.end())
                       : std::vector<dig::Slide>());
    if (wasLost) {
        m_search.cancel();
        m_lost = true;
    }
}

void DigHints::ask()
{
    if (isThinking()) {
        return;
    }
    m_asked = m_state.style == dig::Style::Queued ? std::min(m_asked + 1, 2) : 2;
    if (m_plan.slides.empty() && !m_lost) {
        search(core::Budget::standard);
    }
    publish();
}

std::optional<dig::Aim> DigHints::aim() const
{
    if (m_asked != 1 || m_plan.slides.empty()) {
        return std::nullopt;
    }
    return dig::aimOf(m_state, *dig::slide(m_state, m_plan.slides.front()));
}

std::uint64_t DigHints::aimedCells() const
{
    std::uint64_t cells = 0;
    if (aim()) {
        const dig::Sets sets = dig::setsOf(dig::slid(m_state.board, m_plan.slides.front()));
        for (int cell = 0; cell < m_state.board.cells(); ++cell) {
            cells |= sets.vanishes(cell) ? std::uint64_t{1} << cell : 0;
        }
    }
    return cells;
}

std::optional<dig::Slide> DigHints::slide() const
{
    return m_asked == 2 && !m_plan.slides.empty() ? std::optional(m_plan.slides.front())
                                                  : std::nullopt;
}

void DigHints::search(std::uint64_t states)
{
    // An empty plan is a proof of loss. Without any proof, only a player who asks gets a guess.
    using Answer = std::optional<dig::Plan>;
    m_search.start(
        [from = m_state, asked = m_asked > 0](const core::Budget& budget) -> Answer {
            const dig::Proof proof =
                from.style == dig::Style::Queued ? dig::prove(from, budget) : dig::Proof();
            if (proof.complete || !proof.slides.empty()) {
                return dig::Plan{proof.slides, !proof.isLost()};
            }
            return asked ? Answer(dig::search(from, budget)) : std::nullopt;
        },
        [this](const Answer& plan) {
            m_plan = plan.value_or(dig::Plan());
            m_lost = plan && plan->slides.empty();
            publish();
        },
        states);
}

void DigHints::publish()
{
    if (m_asked > 0 && !m_plan.slides.empty()) {
        emit shown();
    }
    emit changed();
}
