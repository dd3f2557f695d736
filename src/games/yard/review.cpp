#include "games/yard/review.h"

#include "games/yard/line.h"

namespace yard {

std::vector<ReviewedMove> review(const Puzzle& puzzle, std::span<const Move> moves,
                                 const core::Budget& budget)
{
    std::vector<ReviewedMove> verdicts;
    State state = puzzle.yard;
    Line line{puzzle.solution, puzzle.proven};
    for (const Move played : moves) {
        if (budget.stopped()) {
            break;
        }
        ReviewedMove verdict{played, wagonsOn(state, played.from).back()};
        state = *move(state, played.from, played.to);
        Line next = followed(line, played);
        if (!next.proven) {
            next = bestLine(state, next, {budget.states, budget.stop});
        }
        if (line.proven && next.proven) {
            const int cost = 1 + next.length() - line.length();
            verdict.cost = cost;
            if (cost > 0 && !line.moves.empty()) {
                verdict.better = line.moves.front();
            }
        }
        verdicts.push_back(verdict);
        line = std::move(next);
        if (budget.spent != nullptr) {
            *budget.spent = verdicts.size();
        }
    }
    return verdicts;
}

} // namespace yard
