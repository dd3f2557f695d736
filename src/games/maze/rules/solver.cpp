#include "games/maze/rules/solver.h"

#include "games/maze/rules/solver/search.h"

#include <algorithm>

namespace maze {
namespace {

// Short random passes, each for fewer arrows than the best so far. Fewer than `least` cannot win.
Solution gamble(Search& search, int least, int most, core::Budget budget)
{
    constexpr std::uint64_t passLength = 2000;
    core::Random dice(1);
    Solution best;
    // A pass may end before its first step, so the passes are counted too.
    for (std::uint64_t passes = 0;
         most >= least && search.steps() + passes < budget.states && !budget.stopped(); ++passes) {
        const std::uint64_t until = std::min(budget.states, search.steps() + passLength);
        if (auto first = search.run({most, until, false, &dice}).first) {
            most = static_cast<int>(first->size()) - 1;
            best.arrows = std::move(first);
        }
    }
    best.proven = most < least;
    best.states = search.steps();
    return best;
}

} // namespace

Solution solve(const Board& board, core::Budget budget, Counting counting)
{
    Search search(board, budget);
    const std::uint64_t forProof = budget.states - budget.states / 4;
    for (int arrows = 0; arrows <= board.looseCount(); ++arrows) {
        const Search::Findings pass = search.run({arrows, forProof, counting == Counting::Yes});
        if (pass.first) {
            return {pass.first, true, pass.complete ? std::optional(pass.count) : std::nullopt,
                    search.steps()};
        }
        if (!pass.complete) {
            return gamble(search, arrows, board.looseCount(), budget);
        }
        if (!pass.wantsMore) {
            break;
        }
    }
    return {std::nullopt, true, 0, search.steps()};
}

} // namespace maze
