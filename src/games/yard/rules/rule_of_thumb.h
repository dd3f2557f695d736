#pragma once

#include "games/yard/rules/rules.h"

#include <optional>
#include <vector>

namespace yard {

// Plays as a sensible beginner does: dig out the due wagon, and park each wagon in its way where it
// blocks least. It finishes every solvable yard. Deals depend on its exact choices, so they are
// fixed for good.
std::optional<std::vector<Move>> ruleOfThumb(State state);

} // namespace yard
