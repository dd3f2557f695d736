#include "games/nodes/rules/rules.h"

#include <algorithm>
#include <limits>

namespace nodes {

int squaredDistance(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

bool isClearOf(Point point, const Points& others, int gap)
{
    return std::all_of(others.begin(), others.end(),
                       [&](Point other) { return squaredDistance(point, other) >= gap * gap; });
}

bool isOnField(Point point)
{
    return point.x >= nodeRadius && point.x <= fieldWidth - nodeRadius && point.y >= nodeRadius &&
           point.y <= fieldHeight - nodeRadius;
}

bool areSpaced(const Points& points, int gap)
{
    Points before;
    for (const Point point : points) {
        if (!isOnField(point) || !isClearOf(point, before, gap)) {
            return false;
        }
        before.push_back(point);
    }
    return true;
}

bool covers(Point from, Point to, int width, Point point)
{
    const int squaredLength = squaredDistance(from, to);
    const int along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    if (along <= 0 || along >= squaredLength) {
        return 4 * squaredDistance(point, along <= 0 ? from : to) <= width * width;
    }
    const std::int64_t aside =
        (point.x - from.x) * (to.y - from.y) - (point.y - from.y) * (to.x - from.x);
    return 4 * aside * aside <= std::int64_t{width} * width * squaredLength;
}

bool touches(Point from, Point to, Point target)
{
    return covers(from, to, beamWidth + 2 * targetRadius, target);
}

bool isLit(const Points& nodes, Point target)
{
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (touches(nodes[i], nodes[(i + 1) % nodes.size()], target)) {
            return true;
        }
    }
    return false;
}

int litCount(const Points& nodes, const Points& targets)
{
    return static_cast<int>(std::count_if(targets.begin(), targets.end(),
                                          [&](Point target) { return isLit(nodes, target); }));
}

bool lightsAll(const Points& nodes, const Points& targets)
{
    return std::all_of(targets.begin(), targets.end(),
                       [&](Point target) { return isLit(nodes, target); });
}

core::Result<Points, Refusal> move(const Points& nodes, Move move)
{
    if (move.node < 0 || move.node >= std::ssize(nodes)) {
        return Refusal::UnknownNode;
    }
    if (!isOnField(move.to)) {
        return Refusal::OffField;
    }
    if (!isClearOf(move.to, without(nodes, move.node), nodeGap)) {
        return Refusal::TooClose;
    }
    if (move.to == nodes[move.node]) {
        return Refusal::NoChange;
    }
    Points moved = nodes;
    moved[move.node] = move.to;
    return moved;
}

Points without(Points nodes, int node)
{
    nodes.erase(nodes.begin() + node);
    return nodes;
}

Point nearestFree(Point wanted, const Points& others)
{
    const Point centre{std::clamp(wanted.x, nodeRadius, fieldWidth - nodeRadius),
                       std::clamp(wanted.y, nodeRadius, fieldHeight - nodeRadius)};
    Point best = centre;
    int least = std::numeric_limits<int>::max();
    for (int ring = 0; ring * ring < least && ring < fieldWidth; ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            for (const Point step :
                 {Point{along, -ring}, {along, ring}, {-ring, along}, {ring, along}}) {
                const Point place{centre.x + step.x, centre.y + step.y};
                const int distance = squaredDistance(place, centre);
                if (distance < least && isOnField(place) && isClearOf(place, others, nodeGap)) {
                    best = place;
                    least = distance;
                }
            }
        }
    }
    return best;
}

} // namespace nodes
