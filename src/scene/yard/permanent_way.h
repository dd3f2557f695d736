#pragma once

#include "scene/yard/layout.h"

#include <QColor>

class QPainter;

namespace scene {

struct WayColours {
    QColor ballast;
    QColor sleeper;
    QColor rail;
    QColor buffer;
};

// Ballast, sleepers, rails and buffer stops.
void paintPermanentWay(QPainter& painter, const Layout& layout, const WayColours& colours);

} // namespace scene
