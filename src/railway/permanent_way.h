#pragma once

#include "railway/layout.h"

class QPainter;

namespace railway {

// From the middle of the track to each rail, in wagon lengths.
inline constexpr qreal halfGauge = 0.2;

// Ballast, sleepers, rails and buffer stops.
void paintPermanentWay(QPainter& painter, const Layout& layout, qreal dusk);

} // namespace railway
