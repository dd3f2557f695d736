#pragma once

#include "station/rules/walk.h"

namespace station {

struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

// Where the walker's middle may be: in the area and inside no obstacle. Edges are free.
struct Ground {
    Box area{};
    std::vector<Box> obstacles{};

    bool isFree(Point point) const;
    // The straight line between two free points.
    bool isClear(Point from, Point to) const;
    // The free points that could be nearest to this one, the nearest first.
    std::vector<Point> nearest(Point point) const;
};

} // namespace station
