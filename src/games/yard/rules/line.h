#pragma once

#include "core/line.h"
#include "games/yard/rules/rules.h"

#include <optional>

namespace yard {

using Line = core::Line<Move>;

// Searches from a solvable position. Where it finds no proof, it is never worse than `known`.
Line bestLine(const State& state, const std::optional<Line>& known, const core::Budget& budget);

} // namespace yard
