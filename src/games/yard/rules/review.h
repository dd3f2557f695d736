#pragma once

#include "core/line.h"
#include "games/yard/rules/puzzle.h"

#include <optional>
#include <vector>

namespace yard {

// Judges legal moves from the puzzle's start. Each position gets the budget's states, and the
// budget's `spent` counts the moves judged so far.
std::vector<core::Verdict<Move>> review(const Puzzle& puzzle, std::span<const Move> moves,
                                        const core::Budget& budget = {});

} // namespace yard
