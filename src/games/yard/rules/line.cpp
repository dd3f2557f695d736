#include "games/yard/rules/line.h"

#include "games/yard/rules/solver.h"

namespace yard {

Line bestLine(const State& state, const std::optional<Line>& known, const core::Budget& budget)
{
    Solution found = solve(state, budget);
    if (known && known->moves.size() < found.moves.size()) {
        return *known;
    }
    return {std::move(found.moves), found.proven};
}

} // namespace yard
