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
        paintShadow(painter, drawing.shadow());
    }
    if (band > 0) {
        painter.setPen(Qt::NoPen);
        for (const auto& [colour, width] :
             {std::pair(QColor(soot), 1.5 * band), std::pair(finishing.outline, band)}) {
            painter.setBrush(colour);
            painter.drawPolygon(drawing.outline(width / unit));
        }
    }
    drawing.paint(painter);
    painter.end();
    return picture;
}

Picture pictureIn(const Drawing& drawing, QSizeF frame, const Finishing& finishing)
{
    const QRectF box = drawing.bounds().isEmpty() ? drawing.extent() : drawing.bounds();
    const qreal unit = std::min(frame.width() / box.width(), frame.height() / box.height());
    Picture picture = pictureOf(drawing, unit, finishing);
    picture.corner +=
        QPointF(frame.width() / 2 - box.center().x() * unit, frame.height() - box.bottom() * unit)
            .toPoint();
    return picture;
}

} // namespace solids
