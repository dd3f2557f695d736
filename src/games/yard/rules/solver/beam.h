#pragma once

#include "core/budget.h"
#include "games/yard/rules/solver/bay.h"

#include <optional>
#include <vector>

namespace yard::solver {

// A good solution with fewer relocations than `known`, without proof, for when the exact search has
// run out. On top of the budget it looks at about a twentieth as many states, or at a larger share
// of a small one.
std::optional<std::vector<Relocation>> beamBelow(const Bay& bay, int known,
                                                 const core::Budget& budget);

// A beam search that looks at no more than `states`. Of the budget it heeds only the stop.
std::optional<std::vector<Relocation>> beamWithin(const Bay& bay, int known, std::uint64_t states,
                                                  const core::Budget& budget);

} // namespace yard::solver
