#pragma once

#include "games/dig/game.h"
#include "games/maze/solver.h"
#include "games/nodes/rules.h"

#include <vector>

// What find-levels and the tests ask of the fixed levels of the three puzzles.
namespace standards {

// Whether a player who always makes the move that lights most can make par, however ties are
// broken. They may count a lit dark lamp against a move, or not.
bool greedMakesPar(const nodes::Puzzle& puzzle);
// Whether the shortest solutions would differ without the fixed nodes, the dark lamps or the
// screens: for each of those that the puzzle has.
bool needsItsRules(const nodes::Puzzle& puzzle);

// The same for a player who always makes the slide that takes off most layers.
bool greedMakesPar(const dig::State& state, int par);
// The solution slides a line that rock had locked, and par needs a line cleared: as far as the dig
// has those rules.
bool needsItsRules(const dig::Site& site);

// The board's own arrows, doors and gaps without which the answer would be the same.
std::vector<int> idleSquares(const maze::Board& board);
// The gaps that the solution does not pass through, by the square on the right side.
std::vector<int> unusedGaps(const maze::Board& board, const maze::Arrows& solution);

} // namespace standards
