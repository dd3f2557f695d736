#include "station/rules/route.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace station {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double apart(Point a, Point b)
{
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// A walk by 16 headings bends, so a clear line of sight is not enough: each leg is walked on trial.
double lengthOf(const Ground& ground, Point from, const std::vector<Point>& goals)
{
    double length = 0;
    for (Walker walker = sent({from}, goals); walker.isWalking(); from = walker.at) {
        walker = stepped(std::move(walker));
        if (!ground.isClear(from, walker.at)) {
            return never;
        }
        length += apart(from, walker.at);
    }
    return length;
}

struct Stop {
    Point at{};
    double length = never;
    std::vector<Point> goals{};
    bool settled = false;
};

std::vector<Stop> cornersOf(const Ground& ground)
{
    std::vector<Stop> stops;
    for (const Box& box : ground.obstacles) {
        for (const Point corner : {Point{box.left, box.top},
                                   {box.right, box.top},
                                   {box.left, box.bottom},
                                   {box.right, box.bottom}}) {
            if (ground.isFree(corner)) {
                stops.push_back({corner});
            }
        }
    }
    return stops;
}

// Straight there, or else round one right angle. Among boxes, such legs between corners reach
// every point that can be reached at all.
void tryLegs(const Ground& ground, const Stop& from, Stop& to)
{
    if (to.settled || from.length + apart(from.at, to.at) >= to.length) {
        return;
    }
    for (const Point bend : {from.at, Point{from.at.x, to.at.y}, Point{to.at.x, from.at.y}}) {
        const auto legs = bend == from.at ? std::vector{to.at} : std::vector{bend, to.at};
        const double length = from.length + lengthOf(ground, from.at, legs);
        if (length < to.length) {
            to.length = length;
            to.goals = from.goals;
            to.goals.insert(to.goals.end(), legs.begin(), legs.end());
            if (bend == from.at) {
                return;
            }
        }
    }
}

// A* over the obstacles' corners.
std::optional<std::vector<Point>> search(const Ground& ground, Point from, Point goal)
{
    if (lengthOf(ground, from, {goal}) < never) {
        return std::vector{goal};
    }
    std::vector<Stop> stops = cornersOf(ground);
    stops.push_back({from, 0});
    stops.push_back({goal});
    const auto promise = [&](const Stop& stop) {
        return stop.settled ? never : stop.length + apart(stop.at, goal);
    };
    while (true) {
        Stop& next =
            *std::min_element(stops.begin(), stops.end(), [&](const Stop& a, const Stop& b) {
                return promise(a) < promise(b);
            });
        if (promise(next) == never) {
            return std::nullopt;
        }
        if (next.at == goal) {
            return next.goals;
        }
        next.settled = true;
        tryLegs(ground, next, stops.back());
        for (Stop& stop : stops) {
            if (next.length + apart(next.at, stop.at) + apart(stop.at, goal) <
                stops.back().length) {
                tryLegs(ground, next, stop);
            }
        }
    }
}

} // namespace

std::vector<Point> routeTo(const Ground& ground, Point from, Point wanted)
{
    for (const Point goal : ground.nearest(wanted)) {
        if (goal == from) {
            break;
        }
        if (auto goals = search(ground, from, goal)) {
            return std::move(*goals);
        }
    }
    return {};
}

std::vector<Point> routeAlong(const Ground& ground, Point from, Point direction)
{
    constexpr int furthestLook = 50;
    const auto ahead = [&](int steps) {
        const Box& area = ground.area;
        return Point{std::clamp(from.x + steps * stepLength * direction.x, area.left, area.right),
                     std::clamp(from.y + steps * stepLength * direction.y, area.top, area.bottom)};
    };
    for (int steps = 1; steps <= furthestLook; ++steps) {
        if (ground.isFree(ahead(steps))) {
            return routeTo(ground, from, ahead(steps));
        }
    }
    return routeTo(ground, from, ahead(1));
}

} // namespace station
