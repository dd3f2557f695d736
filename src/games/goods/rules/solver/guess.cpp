#include "games/goods/rules/solver/guess.h"

#include <algorithm>
#include <queue>

namespace goods::detail {

std::optional<std::vector<Move>> guessSolution(const Space& space, Key start, const Wave& fromGoals,
                                               const core::Budget& budget, std::uint64_t& states)
{
    struct Node {
        Key key;
        std::uint32_t parent;
        std::uint16_t depth;
        std::int8_t track;
        std::int8_t taken;
    };
    constexpr int deepest = 1000;
    std::deque<Node> nodes{{start, 0, 0, 0, 0}};
    using Entry = std::pair<int, std::uint32_t>;
    std::priority_queue<Entry, std::deque<Entry>, std::greater<>> open;
    open.emplace(0, 0);
    KeyTable seen;
    seen.insert(start, 1);

    Space::Steps steps{};
    const std::uint64_t most = std::min<std::uint64_t>(budget.states, UINT32_MAX / 2);
    while (!open.empty() && nodes.size() < most && !budget.stopped()) {
        const std::uint32_t index = open.top().second;
        open.pop();
        const Node node = nodes[index];
        if (space.isGoal(node.key) || fromGoals.holds(node.key)) {
            std::vector<Move> moves;
            for (std::uint32_t at = index; at != 0; at = nodes[at].parent) {
                moves.insert(moves.begin(), {nodes[at].track, nodes[at].taken});
            }
            const auto rest =
                fromGoals.wayBack(space, node.key, [&](Key key) { return space.isGoal(key); });
            moves.insert(moves.end(), rest.begin(), rest.end());
            return moves;
        }
        for (const auto& [key, move] : std::span(steps).first(space.stepsFrom(node.key, steps))) {
            if (node.depth < deepest && seen.insert(key, 1)) {
                ++states;
                open.emplace(3 * space.distanceGuess(key) + node.depth,
                             static_cast<std::uint32_t>(nodes.size()));
                nodes.push_back({key, index, static_cast<std::uint16_t>(node.depth + 1),
                                 static_cast<std::int8_t>(move.track),
                                 static_cast<std::int8_t>(move.taken)});
            }
        }
    }
    return std::nullopt;
}

} // namespace goods::detail
