#pragma once

#include "core/budget.h"
#include "games/yard/solver/bay.h"

#include <optional>
#include <vector>

namespace yard::solver {

struct Outcome {
    // Proved: no solution has fewer relocations.
    int atLeast = 0;
    // A solution with exactly that many, if the search got there.
    std::optional<std::vector<Relocation>> line;
    std::uint64_t states = 0;
};

// Iterative deepening A* (Korf, 1985) for a solution with fewer relocations than `known`.
Outcome searchBelow(const Bay& bay, int known, const core::Budget& budget);

} // namespace yard::solver
