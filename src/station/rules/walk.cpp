#include "station/rules/walk.h"

#include <cstdlib>
#include <utility>

namespace station {
namespace {

// An axis that is less than a step from the goal waits for the landing. Stepping past and coming
// back would look like a shake.
int stepAlong(int part, int otherPart, int remaining, bool lesserMoves)
{
    const bool rests = part == 0 || std::abs(remaining) < stepLength ||
                       (std::abs(part) < std::abs(otherPart) && !lesserMoves);
    return rests ? 0 : part < 0 ? -stepLength : stepLength;
}

} // namespace

Point headingOf(Point from, Point to)
{
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    // The bounds on down / across are 0.25, 0.75, 1.5 and 4.
    const Point ratio = from == to              ? Point{0, 0}
                        : 4 * down < across     ? Point{1, 0}
                        : 4 * down < 3 * across ? Point{2, 1}
                        : 2 * down < 3 * across ? Point{1, 1}
                        : down < 4 * across     ? Point{1, 2}
                                                : Point{0, 1};
    return {to.x < from.x ? -ratio.x : ratio.x, to.y < from.y ? -ratio.y : ratio.y};
}

Walker sent(Walker walker, std::vector<Point> goals)
{
    walker.goals = std::move(goals);
    walker.lesserMoves = false;
    return walker;
}

Walker stepped(Walker walker)
{
    if (!walker.isWalking()) {
        return walker;
    }
    const Point goal = walker.goals.front();
    const Point left{goal.x - walker.at.x, goal.y - walker.at.y};
    if (std::abs(left.x) < stepLength && std::abs(left.y) < stepLength) {
        walker.at = goal;
    } else {
        const Point heading = headingOf(walker.at, goal);
        walker.heading = heading;
        walker.at.x += stepAlong(heading.x, heading.y, left.x, walker.lesserMoves);
        walker.at.y += stepAlong(heading.y, heading.x, left.y, walker.lesserMoves);
        walker.lesserMoves = !walker.lesserMoves;
    }
    if (walker.at == goal) {
        // Each leg begins alike, so it is walked just as it was planned.
        walker.goals.erase(walker.goals.begin());
        walker.lesserMoves = false;
    }
    return walker;
}

} // namespace station
