#include "games/nodes/rules/hint.h"

#include "games/nodes/rules/levels.h"

#include <algorithm>
#include <utility>

namespace nodes {
namespace {

// With every node this near its hidden place, no stretch is far enough off to miss a target.
constexpr int nearEnough = targetRadius + (beamWidth - hiddenBand) / 2;

bool isNear(Point node, Point place)
{
    return squaredDistance(node, place) <= nearEnough * nearEnough;
}

template <typename Test>
Points placesWhere(Test test)
{
    constexpr int pitch = 6;
    Points places;
    for (int y = nodeRadius; y <= fieldHeight - nodeRadius; y += pitch) {
        for (int x = nodeRadius; x <= fieldWidth - nodeRadius; x += pitch) {
            if (test(Point{x, y})) {
                places.push_back({x, y});
            }
        }
    }
    return places;
}

Point nearestOf(const Points& places, Point point)
{
    return *std::min_element(places.begin(), places.end(), [&](Point a, Point b) {
        return squaredDistance(a, point) < squaredDistance(b, point);
    });
}

// In the middle of the largest patch of winning places, where a hand may be least exact.
std::optional<Move> winningMove(const Points& targets, const Points& nodes)
{
    std::optional<Move> best;
    int most = 0;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        const Points others = without(nodes, node);
        Points tried = nodes;
        const Points places = placesWhere([&](Point place) {
            tried[node] = place;
            return lightsAll(tried, targets) && isClearOf(place, others, nodeGap);
        });
        if (const auto count = static_cast<int>(places.size()); count > most) {
            Point sum;
            for (const Point place : places) {
                sum = {sum.x + place.x, sum.y + place.y};
            }
            most = count;
            best = Move{node, nearestOf(places, {sum.x / count, sum.y / count})};
        }
    }
    return best;
}

// The hidden loop, begun at whichever node and run in whichever direction leaves the least to do.
Points nearestLoop(Points loop, const Points& nodes)
{
    const auto work = [&](const Points& places) {
        std::pair<int, int> movesAndDistance;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            movesAndDistance.first += isNear(nodes[i], places[i]) ? 0 : 1;
            movesAndDistance.second += squaredDistance(nodes[i], places[i]);
        }
        return movesAndDistance;
    };
    Points best = loop;
    for (std::size_t turn = 0; turn < 2 * loop.size(); ++turn) {
        if (turn == loop.size()) {
            std::reverse(loop.begin(), loop.end());
        }
        std::rotate(loop.begin(), loop.begin() + 1, loop.end());
        if (work(loop) < work(best)) {
            best = loop;
        }
    }
    return best;
}

} // namespace

std::optional<Move> hint(const Puzzle& puzzle, const Points& nodes)
{
    if (lightsAll(nodes, puzzle.targets)) {
        return std::nullopt;
    }
    if (const auto winning = winningMove(puzzle.targets, nodes)) {
        return winning;
    }
    const Points loop = nearestLoop(puzzle.hidden, nodes);
    int inTheWay = 0;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (isNear(nodes[node], loop[node])) {
            continue;
        }
        if (move(nodes, {node, loop[node]})) {
            return Move{node, loop[node]};
        }
        inTheWay = isClearOf(nodes[node], without(loop, node), nodeGap) ? inTheWay : node;
    }
    // Every place that is wanted has another node on it, so one must step aside.
    const Points aside = placesWhere([&](Point place) {
        return isClearOf(place, loop, 2 * nodeGap) && isClearOf(place, nodes, nodeGap);
    });
    return Move{inTheWay, nearestOf(aside, nodes[inTheWay])};
}

} // namespace nodes
