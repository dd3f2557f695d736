#pragma once

#include "core/budget.h"
#include "games/yard/rules/rules.h"

#include <vector>

namespace yard {

inline constexpr int targetAllowance = 2;

// A fresh, solvable yard with the best solution known.
struct Puzzle {
    State yard;
    std::vector<Move> solution;
    // Without a proof, par is only the best found.
    bool proven = false;

    int par() const { return static_cast<int>(solution.size()); }
    int target() const { return par() + targetAllowance; }

    bool operator==(const Puzzle&) const = default;
};

// The yard must be solvable.
Puzzle puzzleFor(const State& fresh, const core::Budget& budget = {});

} // namespace yard
