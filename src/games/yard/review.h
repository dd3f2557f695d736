#pragma once

#include "core/bindings.h"
#include "core/budget.h"
#include "games/yard/puzzle.h"

#include <optional>
#include <vector>

namespace yard {

struct ReviewedMove {
    Move move;
    Wagon wagon = 0;
    // By how many moves it lengthened the shortest finish: 0, 1 or 2. Empty if the budget did not
    // stretch to a proof on both sides of it.
    std::optional<int> cost{};
    // The first move of a shortest finish from the same position, if this one had a cost.
    std::optional<Move> better{};
    // With `better`: that finish, and the shortest one that begins with this move.
    std::vector<Move> best{};
    std::vector<Move> worse{};
};

// Judges legal moves from the puzzle's start. Each position gets the budget's states, and the
// budget's `spent` counts the moves judged so far.
std::vector<ReviewedMove> review(const Puzzle& puzzle, std::span<const Move> moves,
                                 const core::Budget& budget = {});

} // namespace yard

YARD_RELEASED_MEMBERS(yard, ReviewedMove, &ReviewedMove::move, &ReviewedMove::wagon,
                      &ReviewedMove::cost, &ReviewedMove::better);
