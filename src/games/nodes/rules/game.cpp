#include "games/nodes/rules/game.h"

#include "games/nodes/rules/posts.h"

#include <algorithm>

namespace nodes {

Position openingOf(Level level)
{
    const auto shared = std::make_shared<const Level>(std::move(level));
    return {shared, shared->puzzle.start};
}

bool isSolved(const Position& position)
{
    return !position.nodes.empty() && solves(position.puzzle->puzzle, position.nodes);
}

int parOf(const Puzzle& puzzle)
{
    return puzzle.posts.empty() ? static_cast<int>(puzzle.start.size())
                                : movedNodes(puzzle, puzzle.hidden);
}

int targetOf(const Puzzle& puzzle)
{
    return puzzle.posts.empty() ? 2 * parOf(puzzle) : parOf(puzzle) + 1;
}

Position movedTo(const Position& position, const Points& nodes)
{
    const Puzzle& puzzle = position.puzzle->puzzle;
    return {position.puzzle, nodes,
            puzzle.posts.empty() ? position.moves + 1 : movedNodes(puzzle, nodes), position.help};
}

int starsFor(const Position& position)
{
    if (!isSolved(position)) {
        return 0;
    }
    const Puzzle& puzzle = position.puzzle->puzzle;
    return core::starsFor(position.moves, parOf(puzzle), targetOf(puzzle), position.help);
}

} // namespace nodes
