#pragma once

#include "core/level_table.h"
#include "games/nodes/rules/rules.h"

// What find-levels and the tests ask of the fixed levels.
namespace standards {

// Whether a player who always makes the move that lights most can make par, however ties are
// broken. They may count a lit dark lamp against a move, or not.
bool greedMakesPar(const nodes::Puzzle& puzzle);
// Whether the shortest solutions would differ without the fixed nodes, the dark lamps or the
// screens: for each of those that the puzzle has.
bool needsItsRules(const nodes::Puzzle& puzzle);

} // namespace standards

// Searches until it has a level that meets the standards of that number in the set.
core::LevelRow findNodes(int number, std::uint64_t seed);
