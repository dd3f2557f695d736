#pragma once

#include "core/level_table.h"
#include "games/maze/rules/solver.h"

// What find-levels and the tests ask of the fixed levels.
namespace standards {

// The board's own arrows, doors and gaps without which the answer would be the same.
std::vector<int> idleSquares(const maze::Board& board);
// The gaps that the solution does not pass through, by the square on the right side.
std::vector<int> unusedGaps(const maze::Board& board, const maze::Arrows& solution);

} // namespace standards

// Searches until it has a level that meets the standards of that number in the set.
core::LevelRow findMaze(int number, std::uint64_t seed);
