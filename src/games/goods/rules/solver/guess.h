#pragma once

#include "games/goods/rules/solver/guide.h"

namespace goods::detail {

// A beam search: of the positions at each distance, it goes on from the `width` that look nearest.
// It adds the positions that it has seen to `states`.
std::optional<std::vector<Move>> guessSolution(const Space& space, const Guide& guide, Key start,
                                               std::size_t width, const core::Budget& budget,
                                               std::uint64_t& states);

} // namespace goods::detail
