#include "games/yard/game.h"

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

core::Result<Position, Refusal> played(const Position& position, Move move)
{
    const auto yard = yard::move(position.yard, move.from, move.to);
    if (!yard) {
        return yard.error();
    }
    return Position{position.setup, *yard, {move}};
}

Position restarted(const Position& position)
{
    return {position.setup, position.setup->puzzle.yard};
}

Position ended(const Position& position)
{
    Position over = position;
    over.step.clear();
    over.ended = true;
    return over;
}

LevelResult resultOf(const Position& position)
{
    return {position.setup->level, position.yard.count, position.setup->puzzle.par()};
}

Run runOf(const Position& position)
{
    const Run& before = position.setup->run;
    const LevelResult result = resultOf(position);
    return isSolved(position.yard) ? advance(before, result.moves, result.par, result.helped)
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
