#pragma once

#include "core/budget.h"
#include "games/maze/rules/rules.h"

namespace maze {

// A state is one step of the marker, which costs far less than a state of the yard.
inline constexpr std::uint64_t standardStates = 100'000'000;

struct Solution {
    // The fewest found, in the order in which the marker meets them.
    std::optional<Arrows> arrows{};
    // No fewer arrows win; or, if there are none, nothing does.
    bool proven = false;
    // How many placements of that many arrows win, if the budget allowed for counting them.
    std::optional<std::uint64_t> count{};
    std::uint64_t states = 0;

    bool isImpossible() const { return proven && !arrows; }
};

enum class Counting : std::uint8_t { No, Yes };

Solution solve(const Board& board, core::Budget budget = {standardStates},
               Counting counting = Counting::No);

} // namespace maze
