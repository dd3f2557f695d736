#pragma once

#include "core/budget.h"
#include "games/yard/rules/solver/pruning.h"

#include <functional>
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

// Hears of each position that the search gives up: by which rule, and within how many relocations
// it then holds that there is no solution.
using Audit = std::function<void(Rule rule, const Bay& bay, int within)>;

// Iterative deepening A* (Korf, 1985) for a solution with fewer relocations than `known`.
// The bay must be solvable, or `known` or the budget must end the search.
Outcome searchBelow(const Bay& bay, int known, const core::Budget& budget, const Audit& audit = {});

} // namespace yard::solver
