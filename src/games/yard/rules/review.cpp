#include "games/yard/rules/review.h"

#include "games/yard/rules/line.h"

namespace yard {

std::vector<core::Verdict<Move>> review(const Puzzle& puzzle, std::span<const Move> moves,
                                        const core::Budget& budget)
{
    State state = puzzle.yard;
    return core::judge(
        Line{puzzle.solution, puzzle.proven}, moves,
        [&](Move played) {
            state = *move(state, played.from, played.to);
            return Move{played.to, played.from};
        },
        [&](const Line& known, const core::Budget& each) { return bestLine(state, known, each); },
        budget);
}

} // namespace yard
