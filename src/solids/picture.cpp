#include "solids/picture.h"

#include <QPainter>

namespace solids {

Picture pictureOf(const Drawing& drawing, qreal unit, const Finishing& finishing)
{
    const qreal band = finishing.outline.alpha() > 0 ? std::max(3.0, unit / 18) : 0;
    const qreal rim = 1.5 * band + 1;
    const QRect area = QTransform::fromScale(unit, unit)
                           .mapRect(drawing.extent())
                           .adjusted(-rim, -rim, rim, rim)
                           .toAlignedRect();
    Picture picture{QImage(area.size(), QImage::Format_ARGB32_Premultiplied), area.topLeft()};
    picture.image.fill(Qt::transparent);
    QPainter painter(&picture.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-area.topLeft());
    painter.scale(unit, unit);
    if (finishing.withShadow) {
        drawing.paintGround(painter);
        painter.fillPath(drawing.shadow(), shadowColour());
    }
    if (band > 0) {
        const QPolygonF outline = drawing.outline();
        for (const auto& [colour, width] :
             {std::pair(QColor(soot), 3 * band), std::pair(finishing.outline, 2 * band)}) {
            painter.setPen(QPen(colour, width / unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(colour);
            painter.drawPolygon(outline);
        }
    }
    drawing.paint(painter);
    painter.end();
    return picture;
}

} // namespace solids
