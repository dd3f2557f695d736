#pragma once

#include "solids/drawing.h"

namespace solids {

// A drawing in pixels.
struct Picture {
    QImage image;
    // Where its top left corner lies from the thing's foot.
    QPoint corner;
};

struct Finishing {
    bool withShadow = false;
    // Of a band round it, which singles it out.
    QColor outline = Qt::transparent;
};

// `unit` is a wagon's length in pixels.
Picture pictureOf(const Drawing& drawing, qreal unit, const Finishing& finishing = {});
// As large as fits a frame, and on the middle of its foot. Its corner is measured from the frame's.
Picture pictureIn(const Drawing& drawing, QSizeF frame, const Finishing& finishing);

} // namespace solids
