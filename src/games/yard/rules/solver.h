#pragma once

#include "core/budget.h"
#include "games/yard/rules/rules.h"

#include <cstdint>
#include <vector>

namespace yard {

struct Solution {
    bool solvable = false;
    // No shorter solution exists. False if the budget ran out or the search was stopped first.
    bool proven = false;
    // The best solution found. A solvable yard always gets one, whatever the budget.
    std::vector<Move> moves;
    std::uint64_t states = 0;
};

// The fewest moves from any position. Throws std::invalid_argument for a yard with more than
// 48 wagons or 9 sidings.
Solution solve(const State& state, const core::Budget& budget = {});

} // namespace yard
