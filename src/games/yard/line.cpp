#include "games/yard/line.h"

#include "games/yard/solver.h"

namespace yard {

Line followed(Line line, Move move)
{
    if (!line.moves.empty() && line.moves.front() == move) {
        line.moves.erase(line.moves.begin());
    } else {
        line.moves.insert(line.moves.begin(), {move.to, move.from});
        line.proven = false;
    }
    return line;
}

Line bestLine(const State& state, const std::optional<Line>& known, const core::Budget& budget)
{
    Solution found = solve(state, budget);
    if (known && known->moves.size() < found.moves.size()) {
        return *known;
    }
    return {std::move(found.moves), found.proven};
}

} // namespace yard
