#pragma once

#include "games/nodes/rules/rules.h"

#include <optional>

namespace nodes {

// A move that wins from the player's own arrangement, if one is found; or else a step towards the
// hidden one. Following hints always wins. There is none once all is lit.
std::optional<Move> hint(const Puzzle& puzzle, const Points& nodes);

} // namespace nodes
