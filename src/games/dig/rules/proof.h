#pragma once

#include "core/budget.h"
#include "games/dig/rules/rules.h"

#include <cstdint>
#include <vector>

namespace dig {

struct Proof {
    // The fewest slides that win. Empty if none were found.
    std::vector<Slide> slides{};
    // The search was not cut short. With no slides, the dig cannot be won.
    bool complete = false;
    // How many ways of that length win.
    std::uint64_t ways = 0;
    // If the dig is lost: the cell of a relic that no slides at all can uncover, or -1.
    int beyondReach = -1;

    bool isLost() const { return complete && slides.empty(); }
};

// Tries every line of a queued dig, the shortest first, up to so many slides. Every line ends,
// since the blocks run out. A state of the budget is one slide.
Proof prove(const State& state, const core::Budget& budget = {}, int most = mostSlides);

// What a slide does, as far as a hint should tell before it shows the slide.
enum class Aim : std::uint8_t { BreakRock, ClearLine, Chain, Uncover, Prepare };

Aim aimOf(const State& state, const Outcome& outcome);

} // namespace dig
