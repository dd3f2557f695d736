#pragma once

#include "core/budget.h"
#include "core/random.h"
#include "games/maze/rules/rules.h"

namespace maze {

// Drives the marker, and decides on each empty square only when the marker first comes to it. So it
// finds each placement in which the marker meets every arrow, and finds it once.
class Search {
public:
    struct Pass {
        int mostArrows = 0;
        // The pass gives up when the search has taken this many steps in all.
        std::uint64_t until = 0;
        bool counts = false;
        // If set, each choice is tried only by chance, which reaches deep solutions sooner.
        core::Random* dice = nullptr;
    };

    struct Findings {
        std::optional<Arrows> first{};
        std::uint64_t count = 0;
        // Neither the budget nor the first find ended it early.
        bool complete = true;
        // A pass that allows more arrows might find more.
        bool wantsMore = false;
    };

    Search(const Board& board, core::Budget budget);

    Findings run(const Pass& pass);
    std::uint64_t steps() const { return m_steps; }

private:
    struct Change {
        int square;
        Square before;
    };

    bool spend();
    void change(int square, Square now);
    void travel(int at, int turns);
    void tryArrows(int at, int turns);
    void found();

    Board m_board;
    core::Budget m_budget;
    std::vector<int> m_turns;
    std::vector<Change> m_changes;
    Arrows m_placed;
    Pass m_pass;
    Findings m_findings;
    std::uint64_t m_steps = 0;
};

} // namespace maze
