#include "games/nodes/game.h"

namespace nodes {

Position openingOf(Level level)
{
    const auto shared = std::make_shared<const Level>(std::move(level));
    return {shared, shared->puzzle.start};
}

bool isSolved(const Position& position)
{
    return !position.nodes.empty() && lightsAll(position.nodes, position.puzzle->puzzle.targets);
}

int starsFor(const Position& position)
{
    if (!isSolved(position)) {
        return 0;
    }
    const auto count = std::ssize(position.nodes);
    return position.helped || position.moves > 2 * count ? 1 : position.moves > count ? 2 : 3;
}

} // namespace nodes
