#pragma once

#include "core/history.h"
#include "games/yard/run.h"

#include <memory>
#include <vector>

// A yard in play: what was dealt, where the wagons stand, and all that undo and redo can reach.
namespace yard {

struct Setup {
    Puzzle puzzle;
    int level = 0;
    // The run before this level.
    Run run{};

    bool operator==(const Setup&) const = default;
};

struct Position {
    std::shared_ptr<const Setup> setup;
    State yard;
    // The moves that led here from the position before. None after a restart or a new deal.
    std::vector<Move> step{};
    // The run is over, and its report shows.
    bool ended = false;
};

using Game = core::History<Position>;

// Deals the run's current level.
Setup setupFor(const Run& run);

Position opening(Setup setup);
core::Result<Position, Refusal> played(const Position& position, Move move);
Position restarted(const Position& position);
Position ended(const Position& position);

LevelResult resultOf(const Position& position);
// The run so far, with this level in it if it is solved.
Run runOf(const Position& position);
// Moves in hand against the run's targets; negative when over. The level in play counts once it is
// solved or past its target.
int spareMoves(const Position& position);

// The moves that take these back.
std::vector<Move> reversed(std::span<const Move> moves);

} // namespace yard
