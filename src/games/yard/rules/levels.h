#pragma once

#include "games/yard/rules/puzzle.h"

#include <cstdint>
#include <vector>

namespace yard {

inline constexpr int lastLevel = 12;

struct Level {
    int wagons = 0;
    std::vector<int> sidings;
    // By how many moves the rule of thumb must miss par.
    int leastTrap = 0;
};

// Levels count from 1. These three throw std::out_of_range for any other.
const Level& levelOf(int level);

// The same seed and level give the same yard on every platform and in every release.
State start(std::uint64_t seed, int level);
// That yard with its proven par.
Puzzle deal(std::uint64_t seed, int level);

// That seed, or the next whose first yard does not look as if it were in order already.
std::uint64_t seedForNewcomer(std::uint64_t seed);

} // namespace yard
