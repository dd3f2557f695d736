#pragma once

#include "core/history.h"
#include "core/line.h"
#include "core/standing.h"
#include "games/goods/rules/solver.h"

#include <memory>

// A job in play: what was dealt, where the wagons stand, and all that undo and redo can reach.
namespace goods {

inline constexpr int targetAllowance = 2;

using Line = core::Line<Move>;

struct Puzzle {
    Job job{};
    // Empty if no solution is known. Without a proof, par is only the best found.
    Line solution{};
    // Inglenook's level, or 0 for any other job.
    int level = 0;
    // Its index on the Branch Line, or -1.
    int lineJob = -1;
    // The date of a daily job.
    std::optional<int> day{};
    // What its maker calls it.
    std::string name{};
    // Without a proof: no solution is shorter than this. It is 0 if unknown.
    int atLeast = 0;

    int par() const { return solution.length(); }
    int target() const { return par() + targetAllowance; }
};

struct Position {
    std::shared_ptr<const Puzzle> puzzle;
    State state{};
    // The state with a number from 1 in place of each letter, which stays with its wagon.
    State numbers{};
    // The moves that led here from the position before. None after a restart or a new deal.
    std::vector<Move> step{};
    core::Help help = core::Help::None;
};

using Game = core::History<Position>;

// Numbers the wagons as they are listed.
State numbered(State state);
Position opening(Puzzle puzzle);
// All of the moves as one step, or none of them.
core::Result<Position, Refusal> played(const Position& position, std::span<const Move> moves);
Position restarted(const Position& position);
bool isWon(const Position& position);
// 0 until it is won, and without a proven par.
int starsFor(const Position& position);

// Every move from the job's start to the current position, as far as the history goes back.
std::vector<Move> movesOf(const Game& game);

// Where it finds no proof, it is never worse than `known`. It is empty if it knows of none.
Line bestLine(Solver& solver, const Yard& yard, const State& state,
              const std::optional<Line>& known, const core::Budget& budget);
// As core::judge, for moves from the puzzle's start.
std::vector<core::Verdict<Move>> review(const Puzzle& puzzle, std::span<const Move> moves,
                                        const core::Budget& budget);

} // namespace goods
