#include "games/goods/rules/solver.h"

#include "games/goods/rules/solver/guess.h"

#include <algorithm>

namespace goods {

using detail::Key;
using detail::Wave;

// One wave from the position and one from all goals, until they meet. The second is kept.
class Solver::Search {
public:
    Search(const Yard& yard, const Train& stock)
        : m_yard(yard), m_stock(stock), m_space(yard, stock), m_goalBound(m_space.goalBound())
    {
    }

    bool isFor(const Yard& yard, const Train& stock) const
    {
        return stock == m_stock && yard == m_yard;
    }
    bool isFresh() const { return !m_seeded; }

    Solution prove(const State& state, const core::Budget& budget)
    {
        const Key start = m_space.keyOf(state);
        Wave fromStart;
        fromStart.seed(start);
        Key met = start;
        const auto isMet = [&] { return m_fromGoals.holds(met) || m_space.isGoal(met); };
        const auto grow = [&](Wave& wave, const Wave& other, bool looks) {
            const std::uint64_t room =
                budget.states - std::min<std::uint64_t>(budget.states, other.size());
            const auto outcome = wave.grow(m_space, looks && m_seeded ? &other : nullptr, !m_seeded,
                                           {room, budget.stop}, met);
            if (budget.spent != nullptr) {
                *budget.spent = fromStart.size() + m_fromGoals.size();
            }
            return outcome != Wave::Outcome::OutOfBudget;
        };

        // A meeting proves the shortest way only between whole rings.
        bool goesOn = isMet() || !m_fromGoals.isInMidRing() || grow(m_fromGoals, fromStart, false);
        while (goesOn && !isMet() && fromStart.frontier() > 0 &&
               (!m_seeded || m_fromGoals.frontier() > 0)) {
            if (!isCheaperFromGoals(fromStart, budget)) {
                goesOn = grow(fromStart, m_fromGoals, true);
            } else if (m_seeded) {
                m_earlierWork = 0;
                goesOn = grow(m_fromGoals, fromStart, true);
            } else {
                m_seeded = true;
                m_space.forEachGoal([this](Key key) { m_fromGoals.seed(key); });
            }
        }
        m_earlierWork += fromStart.size();

        Solution solution{.states = fromStart.size() + m_fromGoals.size()};
        if (isMet()) {
            solution.moves = fromStart.wayBack(m_space, met, [&](Key key) { return key == start; });
            std::reverse(solution.moves.begin(), solution.moves.end());
            std::transform(solution.moves.begin(), solution.moves.end(), solution.moves.begin(),
                           reverseOf);
            const auto rest =
                m_fromGoals.wayBack(m_space, met, [this](Key key) { return m_space.isGoal(key); });
            solution.moves.insert(solution.moves.end(), rest.begin(), rest.end());
        }
        solution.proven = isMet();
        solution.solvable = isMet() || goesOn ? std::optional(isMet()) : std::nullopt;
        return solution;
    }

    void guess(const State& state, const core::Budget& budget, Solution& solution) const
    {
        if (auto moves = detail::guessSolution(m_space, m_space.keyOf(state), m_fromGoals, budget,
                                               solution.states)) {
            solution.solvable = true;
            solution.moves = std::move(*moves);
        }
    }

private:
    // Earlier positions' work counts against this one's, since more of them are likely to follow.
    bool isCheaperFromGoals(const Wave& fromStart, const core::Budget& budget) const
    {
        constexpr double foresight = 16;
        const auto frontier = m_seeded ? static_cast<double>(m_fromGoals.frontier()) : m_goalBound;
        const double afterwards = static_cast<double>(m_fromGoals.size()) + frontier;
        const auto states = static_cast<double>(budget.states);
        if (!m_seeded && afterwards > states / 2) {
            return false;
        }
        const double earlier = afterwards < 0.9 * states ? static_cast<double>(m_earlierWork) : 0;
        return frontier <= static_cast<double>(fromStart.frontier()) + foresight * earlier;
    }

    Yard m_yard;
    Train m_stock;
    detail::Space m_space;
    double m_goalBound;
    bool m_seeded = false;
    Wave m_fromGoals;
    // What the waves from earlier positions have held since m_fromGoals last grew.
    std::uint64_t m_earlierWork = 0;
};

Solver::Solver(std::uint64_t mostHeld) : m_mostHeld(mostHeld) {}
Solver::~Solver() = default;

Solution Solver::solve(const Yard& yard, const State& state, core::Budget budget)
{
    budget.states = std::min(budget.states, m_mostHeld);
    const Train stock = stockOf(state);
    if (m_search && m_search->isFor(yard, stock) && !m_search->isFresh()) {
        // What was kept may have used up the budget, which a search of its own would not.
        if (Solution solution = m_search->prove(state, budget); solution.solvable) {
            return solution;
        }
    }
    m_search.reset();
    m_search = std::make_unique<Search>(yard, stock);
    Solution solution = m_search->prove(state, budget);
    if (!solution.solvable) {
        // The wave from the start is gone by now, and this takes no more memory than that did.
        constexpr std::uint64_t guessShare = 8;
        m_search->guess(state, {budget.states / guessShare, budget.stop}, solution);
        m_search.reset();
    }
    return solution;
}

Solution solve(const Yard& yard, const State& state, const core::Budget& budget)
{
    return Solver().solve(yard, state, budget);
}

} // namespace goods
