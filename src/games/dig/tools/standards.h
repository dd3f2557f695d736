#pragma once

#include "core/level_table.h"
#include "games/dig/rules/game.h"
#include "games/dig/rules/level_set.h"

// What find-levels and the tests ask of the fixed levels.
namespace standards {

// Whether a player who always makes the slide that takes off most layers can make par.
bool greedMakesPar(const dig::State& state, int par);
// Whether a player who looks two slides ahead wins within the code's limit, however they break
// ties.
bool foresightWins(const dig::State& state);
// That holds for all of the first group, and for the first half of each later one.
constexpr bool wantsForesight(int number)
{
    return number <= dig::set::groupSize ||
           (number - 1) % dig::set::groupSize < dig::set::groupSize / 2;
}
// How many waves each slide of the solution has.
std::vector<int> wavesOf(const dig::Site& site);
// The solution slides a line that rock had locked, and par needs a line cleared: as far as the dig
// has those rules.
bool needsItsRules(const dig::Site& site);

} // namespace standards

// Searches until it has a level that meets the standards of that number in the set.
core::LevelRow findDig(int number, std::uint64_t seed);
