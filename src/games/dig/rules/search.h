#pragma once

#include "core/budget.h"
#include "games/dig/rules/rules.h"

namespace dig {

struct Plan {
    // Empty only if the game is over or the search was stopped.
    std::vector<Slide> slides{};
    // The slides uncover every relic. Otherwise there is one: the best that was found.
    bool wins = false;
};

// A beam search through the very blocks that will fall. In an endless game it gives the slide that
// scores most.
Plan search(const State& state, const core::Budget& budget = {});

// The slide whose first wave, which the player can foresee, does most.
Slide plainestSlide(const State& state);

} // namespace dig
