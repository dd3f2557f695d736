#pragma once

#include "railway/composition.h"

class QPainter;

namespace railway {

// All of a place that lies flat: the land behind, the road, the yard and the foreground.
void paintGround(QPainter& painter, const Composition& place, qreal dusk);

} // namespace railway
