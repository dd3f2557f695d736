#pragma once

#include "games/goods/rules/solver/wave.h"

namespace goods::detail {

// Some solution, if always going on from the position that looks nearest finds one within the
// budget. It takes the shortest way from wherever it meets `fromGoals`.
std::optional<std::vector<Move>> guessSolution(const Space& space, Key start, const Wave& fromGoals,
                                               const core::Budget& budget, std::uint64_t& states);

} // namespace goods::detail
