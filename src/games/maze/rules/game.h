#pragma once

#include "core/history.h"
#include "core/standing.h"
#include "games/maze/rules/solver.h"

#include <memory>
#include <string>

namespace maze {

// Where a board is from: the catalogue, the generator, or else the player.
struct Origin {
    std::string id{};
    int grade = 0;
    // What the player calls their own board.
    std::string name{};

    bool operator==(const Origin&) const = default;
};

struct Puzzle {
    Board board{};
    Origin origin{};
    Solution solution{};
};

struct Position {
    std::shared_ptr<const Puzzle> puzzle;
    Arrows placed{};
    core::Help help = core::Help::None;
};

using Game = core::History<Position>;

// Each key has a game of its own.
std::string keyOf(const Board& board, const Origin& origin);

// Three for the fewest arrows, two for one more, and one for more, as far as help allows. None
// unless the arrows win and the fewest is proved.
int starsFor(const Position& position);

} // namespace maze
