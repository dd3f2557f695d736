#pragma once

#include "games/maze/rules/rules.h"

namespace maze {

inline constexpr int unreachable = 1000;

// For each square, the fewest new arrows on the way to any door, if the marker could leave that
// square and each of the board's arrows in whichever direction it liked. No real ride needs fewer.
// A locked door counts only from a side on which the marker would survive opening it.
std::vector<int> turnsToDoor(const Board& board);

} // namespace maze
