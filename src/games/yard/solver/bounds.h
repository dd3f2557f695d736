#pragma once

#include "games/yard/solver/bay.h"

namespace yard::solver {

// No solution has fewer relocations than this. The reasoning is in bounds.cpp.
int lowerBound(const Bay& bay);

} // namespace yard::solver
