#include "games/maze/game.h"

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

Position openingOf(const std::optional<Game>& game, Puzzle puzzle)
{
    for (std::size_t i = game ? game->cursor() + 1 : 0; game && i > 0; --i) {
        const Position& earlier = game->entries()[i - 1];
        if (earlier.puzzle->board == puzzle.board && earlier.puzzle->origin == puzzle.origin) {
            if (wins(puzzle.board, earlier.placed)) {
                break;
            }
            return earlier;
        }
    }
    return {std::make_shared<const Puzzle>(std::move(puzzle))};
}

void markHelped(Game& game)
{
    game.amend([puzzle = game.current().puzzle](Position& position) {
        position.helped = position.helped || position.puzzle == puzzle;
    });
}

} // namespace maze
