#include "games/maze/rules/game.h"
#include "games/maze/rules/code.h"

#include <algorithm>

namespace maze {

std::string keyOf(const Board& board, const Origin& origin)
{
    return codeOf(board) + ' ' + origin.id + ' ' + std::to_string(origin.grade) + ' ' + origin.name;
}

int starsFor(const Position& position)
{
    const Puzzle& puzzle = *position.puzzle;
    const std::optional<Arrows>& fewest = puzzle.solution.arrows;
    if (!puzzle.solution.proven || !fewest || !wins(puzzle.board, position.placed)) {
        return 0;
    }
    const auto par = static_cast<int>(fewest->size());
    return core::starsFor(static_cast<int>(position.placed.size()), par, par + 1, position.help);
}

} // namespace maze
