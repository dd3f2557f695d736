#pragma once

#include <vector>

// Walking by 16 headings, after DaFedz's Sierra-style engine. y grows towards the viewer.
namespace station {

inline constexpr int stepLength = 10;

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

// Such as {2, -1}. It is {0, 0} only from a point to itself.
Point headingOf(Point from, Point to);

struct Walker {
    Point at{};
    // The goals still to reach, the next one first. With none, the walker stands.
    std::vector<Point> goals{};
    Point heading{0, 1};
    // On 2:1 and 1:2, the lesser axis moves with this step.
    bool lesserMoves = false;

    bool isWalking() const { return !goals.empty(); }
};

// From where the walker is, also in mid-walk.
Walker sent(Walker walker, std::vector<Point> goals);
// Aims afresh and takes one step, or lands on the goal.
Walker stepped(Walker walker);

} // namespace station
