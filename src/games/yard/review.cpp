#include "games/yard/review.h"

#include "games/yard/line.h"

namespace yard {

std::vector<ReviewedMove> review(const Puzzle& puzzle, std::span<const Move> moves,
                                 const core::Budget& budget)
{
    std::vector<ReviewedMove> reviewed;
    State state = puzzle.yard;
    auto verdicts = core::judge(
        Line{puzzle.solution, puzzle.proven}, moves,
        [&](Move played) {
            reviewed.push_back({played, wagonsOn(state, played.from).back()});
            state = *move(state, played.from, played.to);
            return Move{played.to, played.from};
        },
        [&](const Line& known, const core::Budget& each) { return bestLine(state, known, each); },
        budget);
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        reviewed[i].cost = verdicts[i].cost;
        reviewed[i].better = verdicts[i].better;
        reviewed[i].best = std::move(verdicts[i].best);
        reviewed[i].worse = std::move(verdicts[i].worse);
    }
    return reviewed;
}

} // namespace yard
