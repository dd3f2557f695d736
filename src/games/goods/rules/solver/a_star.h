#pragma once

#include "games/goods/rules/solver.h"
#include "games/goods/rules/solver/guide.h"

namespace goods::detail {

// A* (Hart, Nilsson and Raphael, 1968). It proves what `solution` holds, or finds a shorter one; or
// else it raises the solution's lower bound as far as the budget allows.
void proveByGuide(const Space& space, const Guide& guide, Key start, const core::Budget& budget,
                  Solution& solution);

} // namespace goods::detail
