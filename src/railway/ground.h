#pragma once

#include "railway/composition.h"
#include "railway/map_plan.h"

class QPainter;

namespace railway {

// All of a place that lies flat: the land behind, the road, the yard and the foreground.
void paintGround(QPainter& painter, const Composition& place, qreal dusk);
// The land, the ground of each place, and the sea.
void paintGround(QPainter& painter, const MapPlan& map, qreal dusk);

} // namespace railway
