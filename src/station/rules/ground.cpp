#include "station/rules/ground.h"

#include <algorithm>
#include <cstdint>

namespace station {
namespace {

// They miss each other if an axis or the line itself separates them.
bool crosses(Point from, Point to, const Box& box)
{
    if (std::max(from.x, to.x) <= box.left || std::min(from.x, to.x) >= box.right ||
        std::max(from.y, to.y) <= box.top || std::min(from.y, to.y) >= box.bottom) {
        return false;
    }
    const auto side = [&](int x, int y) {
        return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    };
    const auto [least, most] =
        std::minmax({side(box.left, box.top), side(box.right, box.top), side(box.left, box.bottom),
                     side(box.right, box.bottom)});
    return from == to || (least < 0 && most > 0);
}

} // namespace

bool Ground::isFree(Point point) const
{
    return point.x >= area.left && point.x <= area.right && point.y >= area.top &&
           point.y <= area.bottom && isClear(point, point);
}

bool Ground::isClear(Point from, Point to) const
{
    return std::none_of(obstacles.begin(), obstacles.end(),
                        [&](const Box& box) { return crosses(from, to, box); });
}

std::vector<Point> Ground::nearest(Point point) const
{
    // On each axis, the nearest point keeps its place or lies on an edge.
    std::vector<int> xs{point.x, area.left, area.right};
    std::vector<int> ys{point.y, area.top, area.bottom};
    for (const Box& box : obstacles) {
        xs.insert(xs.end(), {box.left, box.right});
        ys.insert(ys.end(), {box.top, box.bottom});
    }
    std::vector<Point> points;
    for (const int x : xs) {
        for (const int y : ys) {
            if (isFree({x, y})) {
                points.push_back({x, y});
            }
        }
    }
    const auto distance = [&](Point other) {
        const std::int64_t across = std::int64_t{other.x} - point.x;
        const std::int64_t down = std::int64_t{other.y} - point.y;
        return across * across + down * down;
    };
    std::stable_sort(points.begin(), points.end(),
                     [&](Point a, Point b) { return distance(a) < distance(b); });
    return points;
}

} // namespace station
