#pragma once

#include "core/history.h"
#include "games/nodes/rules.h"

#include <memory>

namespace nodes {

struct Level {
    Puzzle puzzle{};
    std::uint64_t seed = 0;
    // 0 for one that came from a code.
    int number = 0;
};

struct Position {
    std::shared_ptr<const Level> puzzle;
    Points nodes{};
    int moves = 0;
    bool helped = false;
};

using Game = core::History<Position>;

Position openingOf(Level level);
bool isSolved(const Position& position);
// Three for no more moves than there are nodes, two for twice that, and one for more or with help.
int starsFor(const Position& position);

} // namespace nodes
