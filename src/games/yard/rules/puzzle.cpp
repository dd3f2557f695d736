#include "games/yard/rules/puzzle.h"

#include "games/yard/rules/solver.h"

#include <cassert>

namespace yard {

Puzzle puzzleFor(const State& fresh, const core::Budget& budget)
{
    Solution solution = solve(fresh, budget);
    assert(solution.solvable);
    return {fresh, std::move(solution.moves), solution.proven};
}

} // namespace yard
