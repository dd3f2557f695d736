#pragma once

#include "station/rules/ground.h"

namespace station {

// The goals of a short walk to that point, or to the nearest one that can be reached. It is empty
// if the walker is there already.
std::vector<Point> routeTo(const Ground& ground, Point from, Point wanted);

// The route for one step of an arrow key, with x and y from -1 to 1. It leads round what is in the
// way, and along a wall.
std::vector<Point> routeAlong(const Ground& ground, Point from, Point direction);

} // namespace station
