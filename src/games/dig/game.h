#pragma once

#include "core/history.h"
#include "games/dig/rules.h"

#include <memory>

namespace dig {

struct Site {
    State start{};
    // 0 for an endless game, or one that came from a code.
    int number = 0;
};

struct Position {
    std::shared_ptr<const Site> puzzle;
    State state{};
    int moves = 0;
    bool helped = false;
};

using Game = core::History<Position>;

Position openingOf(Site site);
// The most slides that earn two or three stars: four fifths and three fifths of the limit.
int slidesFor(int stars, const Site& site);
// One with help, and none until the dig is won.
int starsFor(const Position& position);

} // namespace dig
