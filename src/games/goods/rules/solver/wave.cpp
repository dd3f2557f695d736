#include "games/goods/rules/solver/wave.h"

#include <algorithm>

namespace goods::detail {

void Wave::seed(Key key)
{
    if (m_table.insert(key, 1)) {
        m_frontier.push_back(key);
    }
}

std::span<Key> Wave::admit(std::span<Key> found, const Wave* other)
{
    const int mark = (m_depth + 1) % 3 + 1;
    std::size_t fresh = 0;
    for (const Key key : found) {
        if (m_table.insert(key, mark)) {
            m_frontier.push_back(found[fresh++] = key);
            if (other != nullptr) {
                other->m_table.prefetch(key);
            }
        }
    }
    return found.first(fresh);
}

Wave::Outcome Wave::grow(const Space& space, const Wave* other, bool seeksGoal,
                         const core::Budget& budget, Key& met)
{
    // Several at once, so that their cells are on the way from memory together.
    constexpr std::size_t batch = 8;
    std::array<Key, batch * Space::mostSteps> found{};
    Space::Steps steps{};
    const auto meets = [&](Key key) {
        return (other != nullptr && other->holds(key)) || (seeksGoal && space.isGoal(key));
    };
    bool hasMet = false;
    m_unexpanded = m_unexpanded > 0 ? m_unexpanded : m_frontier.size();
    while (m_unexpanded > 0 && !hasMet) {
        if (size() >= budget.states || budget.stopped()) {
            return Outcome::OutOfBudget;
        }
        std::size_t count = 0;
        for (std::size_t i = 0; i < batch && m_unexpanded > 0; ++i, --m_unexpanded) {
            const int legal = space.stepsFrom(m_frontier.front(), steps);
            m_frontier.pop_front();
            for (int step = 0; step < legal; ++step) {
                m_table.prefetch(found[count++] = steps[step].key);
            }
        }
        const auto news = admit(std::span(found).first(count), other);
        if (const auto meeting = std::find_if(news.begin(), news.end(), meets);
            meeting != news.end()) {
            met = *meeting;
            hasMet = true;
        }
    }
    m_depth += m_unexpanded == 0 ? 1 : 0;
    return hasMet ? Outcome::Met : Outcome::RingDone;
}

std::vector<Move> Wave::wayBack(const Space& space, Key from,
                                const std::function<bool(Key)>& isSeed) const
{
    std::vector<Move> moves;
    Space::Steps steps{};
    for (int mark = m_table.markOf(from); !isSeed(from);) {
        mark = mark == 1 ? 3 : mark - 1;
        const auto legal = std::span(steps).first(space.stepsFrom(from, steps));
        for (const Space::Step& step : legal) {
            m_table.prefetch(step.key);
        }
        const Space::Step nearer = *std::find_if(legal.begin(), legal.end(), [&](const auto& step) {
            return m_table.markOf(step.key) == mark;
        });
        moves.push_back(nearer.move);
        from = nearer.key;
    }
    return moves;
}

} // namespace goods::detail
