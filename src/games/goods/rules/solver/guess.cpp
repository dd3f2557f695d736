#include "games/goods/rules/solver/guess.h"

#include "games/goods/rules/solver/key_table.h"

#include <algorithm>

namespace goods::detail {

std::optional<std::vector<Move>> guessSolution(const Space& space, const Guide& guide, Key start,
                                               std::size_t width, const core::Budget& budget,
                                               std::uint64_t& states)
{
    struct Node {
        int promise;
        Key key;
        std::size_t parent;

        auto operator<=>(const Node&) const = default;
    };
    std::vector<std::vector<Node>> beams{{{guide.promise(start), space.canonical(start), 0}}};
    KeyTable seen;
    seen.insert(space.canonical(start), 1);
    Space::Steps steps{};
    std::vector<Node> next;
    while (!beams.back().empty() && beams.back().front().promise > 0 &&
           seen.size() < budget.states && !budget.stopped()) {
        next.clear();
        for (std::size_t i = 0; i < beams.back().size() && seen.size() < budget.states; ++i) {
            for (const Space::Step& step :
                 std::span(steps).first(space.stepsFrom(beams.back()[i].key, steps))) {
                if (const Key key = space.canonical(step.key); seen.insert(key, 1)) {
                    next.push_back({guide.promise(key), key, i});
                }
            }
        }
        std::vector<Node>& beam = beams.emplace_back(std::min(width, next.size()));
        std::ranges::partial_sort_copy(next, beam);
    }
    states += seen.size();
    if (beams.back().empty() || beams.back().front().promise > 0) {
        return std::nullopt;
    }
    std::vector<Key> way(beams.size() - 1);
    for (std::size_t depth = way.size(), at = 0; depth > 0; at = beams[depth--][at].parent) {
        way[depth - 1] = beams[depth][at].key;
    }
    return movesAlong(space, start, way);
}

} // namespace goods::detail
