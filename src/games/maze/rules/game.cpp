#include "games/maze/rules/game.h"

#include <algorithm>

namespace maze {

int starsFor(const Position& position)
{
    const Puzzle& puzzle = *position.puzzle;
    const std::optional<Arrows>& fewest = puzzle.solution.arrows;
    if (!puzzle.solution.proven || !fewest || !wins(puzzle.board, position.placed)) {
        return 0;
    }
    const auto extra = static_cast<int>(position.placed.size() - fewest->size());
    return position.helped ? 1 : std::clamp(3 - extra, 1, 3);
}

} // namespace maze
