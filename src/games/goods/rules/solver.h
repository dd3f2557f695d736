#pragma once

#include "core/budget.h"
#include "games/goods/rules/rules.h"

#include <memory>

namespace goods {

// The positions that a search may hold. So many fit in 64 MiB.
inline constexpr std::uint64_t standardStates = 2'600'000;
// No budget lets it hold more than these, which fit in 1 GiB.
inline constexpr std::uint64_t mostStates = 40'000'000;

struct Solution {
    // Empty if the budget ran out, or the search was stopped, before that was known.
    std::optional<bool> solvable{};
    // No shorter solution exists.
    bool proven = false;
    std::vector<Move> moves{};
    std::uint64_t states = 0;
    // No solution has fewer moves. With a proof, it is their number.
    int atLeast = 0;
};

// Finds the fewest moves from any position of a job that faultOf passes. It keeps what it has
// learnt of the last yard and stock, so that a run of their positions costs little more than one
// search.
class Solver {
public:
    explicit Solver(std::uint64_t mostHeld = mostStates);
    ~Solver();
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    Solution solve(const Yard& yard, const State& state, core::Budget budget = {standardStates});

private:
    class Search;

    std::uint64_t m_mostHeld;
    std::unique_ptr<Search> m_search;
};

Solution solve(const Yard& yard, const State& state, const core::Budget& budget = {standardStates});

} // namespace goods
