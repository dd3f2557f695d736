#include "games/goods/rules/solver.h"

#include "games/goods/rules/solver/a_star.h"
#include "games/goods/rules/solver/guess.h"
#include "games/goods/rules/solver/wave.h"

#include <algorithm>
#include <numeric>

namespace goods {

using detail::Key;
using detail::Space;
using detail::Wave;

namespace {

bool isSettled(const Solution& solution)
{
    return solution.proven || solution.solvable == false;
}

} // namespace

// All that is known of one yard and stock: the wave from its goals, and the guide to them.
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
    // Waves alone would settle every position within that budget.
    bool fitsIn(const core::Budget& budget) const
    {
        Space::Classes apart{};
        std::iota(apart.begin(), apart.end(), 0);
        return detail::Pattern::sizeOf(m_space, apart) <= static_cast<double>(budget.states);
    }
    std::uint64_t guideSize() const { return m_guide ? m_guide->size() : 0; }

    void forgetGoals()
    {
        m_fromGoals = {};
        m_seeded = false;
        m_earlierWork = 0;
    }

    // One wave from the position and one from all goals, until they meet.
    Solution meet(const State& state, const core::Budget& budget)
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
        solution.atLeast = isMet() ? static_cast<int>(solution.moves.size())
                                   : fromStart.depth() + m_fromGoals.depth() + 1;
        solution.solvable = isMet() || goesOn ? std::optional(isMet()) : std::nullopt;
        return solution;
    }

    // Improves the solution by a guide with patterns of that size, unless it has a better guide
    // already.
    void follow(const State& state, std::uint64_t mostEach, const core::Budget& budget,
                Solution& solution)
    {
        if (mostEach > m_mostEach) {
            m_guide.reset();
            solution.states += m_guide.emplace(m_space, mostEach, budget).size();
            m_mostEach = mostEach;
        }
        if (!m_guide || budget.stopped()) {
            // It may be half made.
            m_guide.reset();
            m_mostEach = 0;
            return;
        }
        const Key start = m_space.keyOf(state);
        if (m_guide->bound(start) == detail::Pattern::never) {
            solution.solvable = false;
            return;
        }
        // A wider beam seldom finds a shorter way.
        const std::size_t width = 1 + std::min(budget.states, standardStates) / 384;
        if (auto moves =
                detail::guessSolution(m_space, *m_guide, start, width, budget, solution.states);
            moves && (!solution.solvable || moves->size() < solution.moves.size())) {
            solution.solvable = true;
            solution.moves = std::move(*moves);
        }
        detail::proveByGuide(m_space, *m_guide, start, budget, solution);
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
    Space m_space;
    double m_goalBound;
    bool m_seeded = false;
    Wave m_fromGoals;
    // What the waves from earlier positions have held since m_fromGoals last grew.
    std::uint64_t m_earlierWork = 0;
    std::optional<detail::Guide> m_guide;
    std::uint64_t m_mostEach = 0;
};

Solver::Solver(std::uint64_t mostHeld) : m_mostHeld(mostHeld) {}
Solver::~Solver() = default;

Solution Solver::solve(const Yard& yard, const State& state, core::Budget budget)
{
    budget.states = std::min(budget.states, m_mostHeld);
    if (const Train stock = stockOf(state); !m_search || !m_search->isFor(yard, stock)) {
        m_search.reset();
        m_search = std::make_unique<Search>(yard, stock);
    }
    Search& search = *m_search;
    const auto part = [&](std::uint64_t share) {
        return core::Budget{budget.states / share, budget.stop, budget.spent};
    };
    Solution best;
    const auto meet = [&](const core::Budget& limit) {
        const Solution met = search.meet(state, limit);
        const std::uint64_t states = best.states + met.states;
        best.atLeast = std::max(best.atLeast, met.atLeast);
        best = isSettled(met) ? met : best;
        best.states = states;
        if (!isSettled(met)) {
            search.forgetGoals();
        }
    };

    // The quick ways come first, and each frees its memory for the next.
    if (search.fitsIn(budget) || search.guideSize() == 0 || isDone(yard, state)) {
        meet(search.fitsIn(budget) ? budget : part(32));
    }
    if (const std::uint64_t few = std::min(budget.states, standardStates) / 8; !isSettled(best)) {
        search.follow(state, few, {few, budget.stop}, best);
    }
    if (!isSettled(best)) {
        search.follow(state, budget.states, part(2), best);
    }
    // Where many tracks leave the patterns weak, waves reach further.
    if (!isSettled(best)) {
        // A position in a wave takes about as much memory as so many in a pattern.
        constexpr std::uint64_t weight = 16;
        meet({std::min(budget.states, mostStates - search.guideSize() / weight), budget.stop,
              budget.spent});
    }
    best.proven = best.solvable == true && best.atLeast >= std::ssize(best.moves);
    return best;
}

Solution solve(const Yard& yard, const State& state, const core::Budget& budget)
{
    return Solver().solve(yard, state, budget);
}

} // namespace goods
