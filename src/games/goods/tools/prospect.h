#pragma once

#include "core/random.h"
#include "games/goods/rules/rules.h"

// Michael Fogleman's way to good Rush Hour puzzles: explore all of a small layout, and start far
// from the goal.
namespace goods::appraisal {

// A yard with the ideas of that stop and some of those before it. Its wagons are on no track yet:
// the engine holds them.
Job randomLayout(core::Random& random, int stop);

// By par, one start of each. It gives none for a layout too large to explore.
std::vector<std::optional<Job>> startsOf(const Job& layout, core::Random& random);

} // namespace goods::appraisal
