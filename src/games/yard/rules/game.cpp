#include "games/yard/rules/game.h"

#include <algorithm>

namespace yard {

Setup setupFor(const Run& run)
{
    const int level = currentLevel(run);
    return {.puzzle = deal(run.seed, level), .level = level, .run = run};
}

Position opening(Setup setup)
{
    const auto shared = std::make_shared<const Setup>(std::move(setup));
    return {shared, shared->puzzle.yard};
}

core::Result<Position, Refusal> played(const Position& position, Move move, bool sendsDue)
{
    const auto yard = yard::move(position.yard, move.from, move.to);
    if (!yard) {
        return yard.error();
    }
    Position next{.setup = position.setup, .yard = *yard, .step = {move}, .help = position.help};
    // A wagon that the player takes off the departure track is not sent straight back.
    if (sendsDue && move.from != departure) {
        while (const auto due = dueMove(next.yard)) {
            next.yard = *yard::move(next.yard, due->from, due->to);
            next.step.push_back(*due);
        }
    }
    return next;
}

std::optional<Position> sentOff(const Position& position)
{
    const auto due = dueMove(position.yard);
    if (!due) {
        return std::nullopt;
    }
    Position end = *played(position, *due, true);
    return isSolved(end.yard) ? std::optional(std::move(end)) : std::nullopt;
}

Position restarted(const Position& position)
{
    return {.setup = position.setup, .yard = position.setup->puzzle.yard, .help = position.help};
}

Position ended(const Position& position)
{
    Position over = position;
    over.step.clear();
    over.ended = true;
    return over;
}

std::vector<Move> movesOf(const Game& game)
{
    const std::vector<Position>& entries = game.entries();
    std::size_t first = game.cursor();
    while (first > 0 && (!entries[first].step.empty() || entries[first].ended)) {
        --first;
    }
    std::vector<Move> moves;
    for (std::size_t i = first; i <= game.cursor(); ++i) {
        moves.insert(moves.end(), entries[i].step.begin(), entries[i].step.end());
    }
    return moves;
}

LevelResult resultOf(const Position& position)
{
    return {position.setup->level, position.yard.count, position.setup->puzzle.par(),
            position.help};
}

Run runOf(const Position& position)
{
    const Run& before = position.setup->run;
    const LevelResult result = resultOf(position);
    return isSolved(position.yard) ? advance(before, result.moves, result.par, result.help)
                                   : before;
}

int spareMoves(const Position& position)
{
    const Report before = report(position.setup->run);
    const int here = position.setup->puzzle.target() - position.yard.count;
    return before.targets - before.moves + (isSolved(position.yard) ? here : std::min(here, 0));
}

std::vector<Move> reversed(std::span<const Move> moves)
{
    std::vector<Move> back;
    for (auto each = moves.rbegin(); each != moves.rend(); ++each) {
        back.push_back({each->to, each->from});
    }
    return back;
}

} // namespace yard
