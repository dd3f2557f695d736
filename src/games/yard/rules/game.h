#pragma once

#include "core/history.h"
#include "core/standing.h"
#include "games/yard/rules/run.h"

#include <memory>
#include <vector>

// A yard in play: what was dealt, where the wagons stand, and all that undo and redo can reach.
namespace yard {

// Each keeps a game of its own.
enum class Mode : std::uint8_t { Run, Daily, Practice, Own, Lesson };

struct Setup {
    Puzzle puzzle;
    // 0 for a player's own yard, and a lesson's number for a lesson.
    int level = 0;
    // The run before this level.
    Run run{};
    Mode mode = Mode::Run;
    // The date of a daily yard, in days since 1 January 1970.
    int day = 0;

    bool operator==(const Setup&) const = default;
};

struct Position {
    std::shared_ptr<const Setup> setup;
    State yard;
    // The moves that led here from the position before. None after a restart or a new deal.
    std::vector<Move> step{};
    // The run is over, and its report shows.
    bool ended = false;
    core::Help help = core::Help::None;
};

using Game = core::History<Position>;

// Deals the run's current level.
Setup setupFor(const Run& run);

Position opening(Setup setup);
// With `sendsDue`, the step goes on to send off every wagon that is then due and free.
core::Result<Position, Refusal> played(const Position& position, Move move, bool sendsDue = false);
// All that is left as one step, if every wagon can now leave in its turn.
std::optional<Position> sentOff(const Position& position);
Position restarted(const Position& position);
Position ended(const Position& position);

// Every move from the yard's start to the current position, as far as the history goes back.
std::vector<Move> movesOf(const Game& game);

LevelResult resultOf(const Position& position);
// The run so far, with this level in it if it is solved.
Run runOf(const Position& position);
// Moves in hand against the run's targets; negative when over. The level in play counts once it is
// solved or past its target.
int spareMoves(const Position& position);

// The moves that take these back.
std::vector<Move> reversed(std::span<const Move> moves);

} // namespace yard
