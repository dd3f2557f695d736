#pragma once

#include "core/history.h"
#include "core/standing.h"
#include "games/nodes/rules/rules.h"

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
    core::Help help = core::Help::None;
};

using Game = core::History<Position>;

Position openingOf(Level level);
bool isSolved(const Position& position);
// On posts, the fewest nodes moved. Without posts, one move for each node.
int parOf(const Puzzle& puzzle);
// The most moves that earn two stars.
int targetOf(const Puzzle& puzzle);
// On posts, the moves are the nodes that are off their starting posts, however they got there.
Position movedTo(const Position& position, const Points& nodes);
int starsFor(const Position& position);

} // namespace nodes
