#include "games/goods/rules/solver/a_star.h"

#include "games/goods/rules/solver/key_table.h"

#include <algorithm>

namespace goods::detail {
namespace {

// A position's total is its distance from the start plus its bound. No position is kept until the
// search gets to its total, so there is no list of open ones. A move raises the total by two at
// most, so all that have one total are neighbours of those with that total or the two before.
class AStar {
public:
    AStar(const Space& space, const Guide& guide, Key start, const core::Budget& budget)
        : m_space(space), m_guide(guide), m_start(space.canonical(start)), m_budget(budget)
    {
        m_seen.insert(m_start, markAt(0));
        m_layers[0] = {{m_start}};
    }

    std::size_t size() const { return m_seen.size(); }
    const std::optional<std::vector<Key>>& way() const { return m_way; }
    bool isExhausted() const
    {
        return m_layers[0].empty() && m_layers[1].empty() && m_layers[2].empty();
    }

    // Finds every position with that total, which is one more than the last. False if it was cut
    // short.
    bool fill(int total)
    {
        for (int depth = 0; depth < total && !m_way; ++depth) {
            std::vector<Key> found;
            for (const Layer& layer : m_layers) {
                if (depth < std::ssize(layer) && !expand(layer[depth], depth + 1, total, found)) {
                    return false;
                }
            }
            if (m_budget.spent != nullptr) {
                *m_budget.spent = size();
            }
            if (!found.empty()) {
                m_layers[0].resize(std::max<std::size_t>(m_layers[0].size(), depth + 2));
                m_layers[0][depth + 1] = std::move(found);
            }
        }
        m_layers = {Layer(), std::move(m_layers[0]), std::move(m_layers[1])};
        return true;
    }

private:
    // The positions of one total, by their distance from the start.
    using Layer = std::vector<std::vector<Key>>;

    // As in a Wave, the distance modulo 3 shows the way back.
    static int markAt(int depth) { return depth % 3 + 1; }

    bool expand(const std::vector<Key>& ring, int depth, int total, std::vector<Key>& found)
    {
        Space::Steps steps{};
        for (std::size_t i = 0; i < ring.size() && !m_way; ++i) {
            if (size() >= m_budget.states || m_budget.stopped()) {
                return false;
            }
            for (const Space::Step& step :
                 std::span(steps).first(m_space.stepsFrom(ring[i], steps))) {
                if (!m_guide.isWithin(step.key, total - depth)) {
                    continue;
                }
                if (const Key key = m_space.canonical(step.key);
                    m_seen.insert(key, markAt(depth))) {
                    found.push_back(key);
                    m_way = depth == total && m_space.isGoal(key) ? wayTo(key, depth) : m_way;
                }
            }
        }
        return true;
    }

    std::optional<std::vector<Key>> wayTo(Key key, int depth) const
    {
        std::vector<Key> way(depth);
        Space::Steps steps{};
        while (depth-- > 0) {
            way[depth] = key;
            const auto legal = std::span(steps).first(m_space.stepsFrom(key, steps));
            key = m_space.canonical(
                std::ranges::find(legal, markAt(depth), [&](const Space::Step& each) {
                    return m_seen.markOf(m_space.canonical(each.key));
                })->key);
        }
        return way;
    }

    const Space& m_space;
    const Guide& m_guide;
    Key m_start;
    core::Budget m_budget;
    KeyTable m_seen;
    // The total that is being filled comes first.
    std::array<Layer, 3> m_layers;
    std::optional<std::vector<Key>> m_way;
};

} // namespace

void proveByGuide(const Space& space, const Guide& guide, Key start, const core::Budget& budget,
                  Solution& solution)
{
    AStar search(space, guide, start, budget);
    const auto isKnown = [&](int total) {
        return solution.solvable && total >= std::ssize(solution.moves);
    };
    int total = guide.bound(start);
    while (!isKnown(total) && !search.isExhausted() && search.fill(total) && !search.way()) {
        ++total;
    }
    solution.states += search.size();
    solution.atLeast = std::max(solution.atLeast, total);
    if (const auto& way = search.way()) {
        solution.moves = movesAlong(space, start, *way);
        solution.solvable = true;
    } else if (search.isExhausted()) {
        solution.solvable = false;
    }
    solution.proven = solution.solvable == true && isKnown(solution.atLeast);
}

} // namespace goods::detail
