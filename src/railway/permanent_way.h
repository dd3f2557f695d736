#pragma once

#include "railway/layout.h"

#include <QColor>

class QPainter;

namespace railway {

struct WayColours {
    QColor ballast;
    QColor sleeper;
    QColor rail;
    QColor buffer;
};

// Ballast, sleepers, rails and buffer stops.
void paintPermanentWay(QPainter& painter, const Layout& layout, const WayColours& colours);
// The shine on top of the rails, which is all that shows of them by night.
void paintRailHeads(QPainter& painter, const Layout& layout, const QColor& colour, qreal width);

} // namespace railway
