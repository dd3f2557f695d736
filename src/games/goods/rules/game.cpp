#include "games/goods/rules/game.h"

#include <algorithm>

namespace goods {

State numbered(State state)
{
    char number = 0;
    for (Train& train : state.tracks) {
        std::generate(train.begin(), train.end(), [&] { return ++number; });
    }
    std::generate(state.held.begin(), state.held.end(), [&] { return ++number; });
    return state;
}

Position opening(Puzzle puzzle)
{
    return restarted({std::make_shared<const Puzzle>(std::move(puzzle))});
}

core::Result<Position, Refusal> played(const Position& position, std::span<const Move> moves)
{
    const Yard& yard = position.puzzle->job.yard;
    Position next = position;
    next.step.clear();
    for (const Move each : moves) {
        if (const auto refusal = refusalOf(yard, next.state, each)) {
            return *refusal;
        }
        next.state = shifted(yard, next.state, each);
        next.numbers = shifted(yard, next.numbers, each);
        next.step.push_back(each);
        // A drag's second move would undo the win.
        if (isWon(next)) {
            break;
        }
    }
    return next;
}

Position restarted(const Position& position)
{
    const State& start = position.puzzle->job.start;
    return {.puzzle = position.puzzle,
            .state = start,
            .numbers = numbered(start),
            .help = position.help};
}

bool isWon(const Position& position)
{
    return position.state.count > 0 && isDone(position.puzzle->job.yard, position.state);
}

int starsFor(const Position& position)
{
    const Puzzle& puzzle = *position.puzzle;
    if (!isWon(position) || !puzzle.solution.proven) {
        return 0;
    }
    return core::starsFor(position.state.count, puzzle.par(), puzzle.target(), position.help);
}

std::vector<Move> movesOf(const Game& game)
{
    std::vector<Move> moves;
    for (std::size_t i = game.cursor() + 1; i > 0 && !game.entries()[i - 1].step.empty(); --i) {
        const std::vector<Move>& step = game.entries()[i - 1].step;
        moves.insert(moves.end(), step.rbegin(), step.rend());
    }
    std::reverse(moves.begin(), moves.end());
    return moves;
}

Line bestLine(Solver& solver, const Yard& yard, const State& state,
              const std::optional<Line>& known, const core::Budget& budget)
{
    Solution found = solver.solve(yard, state, budget);
    if (known && (found.solvable != true || known->moves.size() < found.moves.size())) {
        return *known;
    }
    return {std::move(found.moves), found.proven};
}

std::vector<core::Verdict<Move>> review(const Puzzle& puzzle, std::span<const Move> moves,
                                        const core::Budget& budget)
{
    const Yard& yard = puzzle.job.yard;
    State state = puzzle.job.start;
    Solver solver;
    return core::judge(
        puzzle.solution, moves,
        [&](Move played) {
            state = shifted(yard, state, played);
            return reverseOf(played);
        },
        [&](const Line& known, const core::Budget& each) {
            return bestLine(solver, yard, state, known, each);
        },
        budget);
}

} // namespace goods
