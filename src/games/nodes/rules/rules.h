#pragma once

#include "core/result.h"

#include <cstdint>
#include <vector>

// Nodes, after Emanuele Feronato's prototype. All lengths are in the field's own units.
namespace nodes {

inline constexpr int fieldWidth = 640;
inline constexpr int fieldHeight = 480;
// The view draws with these three, so a target is lit just when the picture shows it touched.
inline constexpr int beamWidth = 5;
inline constexpr int targetRadius = 14;
inline constexpr int nodeRadius = 18;
// The least distance between two nodes in play.
inline constexpr int nodeGap = 2 * nodeRadius + 4;

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

using Points = std::vector<Point>;

// It stops a beam that crosses it.
struct Screen {
    Point from{};
    Point to{};

    bool operator==(const Screen&) const = default;
};

struct Puzzle {
    // The beam joins the nodes in this order, and the last to the first.
    Points start{};
    Points targets{};
    // One arrangement that lights every target.
    Points hidden{};
    // If there are any, nodes stand only on these, and `hidden` moves the fewest. See posts.h.
    Points posts{};
    // The nodes that cannot move, a bit each.
    unsigned fixed = 0;
    // Lamps that the beam must not touch.
    Points dark{};
    std::vector<Screen> screens{};

    bool operator==(const Puzzle&) const = default;
};

struct Move {
    int node = 0;
    Point to{};

    bool operator==(const Move&) const = default;
};

enum class Refusal : std::uint8_t { UnknownNode, OffField, TooClose, NoChange, Fixed, NoPost };

int squaredDistance(Point a, Point b);
bool isClearOf(Point point, const Points& others, int gap);
// Whether a whole node fits on the field there.
bool isOnField(Point point);
// Whether all are on the field, and that far from each other.
bool areSpaced(const Points& points, int gap);

// Whether a band of that width, with round ends, covers the point.
bool covers(Point from, Point to, int width, Point point);
bool touches(Point from, Point to, Point target);
bool isLit(const Points& nodes, Point target);
int litCount(const Points& nodes, const Points& targets);
bool lightsAll(const Points& nodes, const Points& targets);

core::Result<Points, Refusal> move(const Points& nodes, Move move);

Points without(Points nodes, int node);
// The nearest place where a node can stand among these.
Point nearestFree(Point wanted, const Points& others);

} // namespace nodes
