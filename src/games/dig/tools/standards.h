#pragma once

#include "core/level_table.h"
#include "games/dig/rules/game.h"

// What find-levels and the tests ask of the fixed levels.
namespace standards {

// Whether a player who always makes the slide that takes off most layers can make par.
bool greedMakesPar(const dig::State& state, int par);
// The solution slides a line that rock had locked, and par needs a line cleared: as far as the dig
// has those rules.
bool needsItsRules(const dig::Site& site);

} // namespace standards

// Searches until it has a level that meets the standards of that number in the set.
core::LevelRow findDig(int number, std::uint64_t seed);
