#pragma once

#include "railway/composition.h"
#include "railway/map_plan.h"

namespace railway {

// All of a railway that stands still.
struct Landscape {
    QImage image;
    // It moves, so it is not in the image.
    std::optional<Placed> landmark;
};

// `density` is the image's pixels to one of the layout. It may run on any thread.
Landscape paintLandscape(const Layout& layout, QSizeF size, qreal density, qreal dusk);
QImage paintMap(const MapPlan& map, qreal density, qreal dusk);

} // namespace railway
