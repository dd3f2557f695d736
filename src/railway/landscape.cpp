#include "railway/landscape.h"

#include "railway/ground.h"
#include "railway/permanent_way.h"
#include "solids/picture.h"
#include "solids/things.h"

#include <QPainter>

namespace railway {
namespace {

void paintShadows(QPainter& painter, const std::vector<Placed>& things)
{
    QPainterPath all;
    all.setFillRule(Qt::WindingFill);
    for (const Placed& each : things) {
        painter.save();
        painter.translate(each.foot);
        painter.scale(each.unit, each.unit);
        each.drawing->paintGround(painter);
        painter.restore();
        all.addPath(QTransform(each.unit, 0, 0, each.unit, each.foot.x(), each.foot.y())
                        .map(each.drawing->shadow()));
    }
    solids::paintShadow(painter, all);
}

void paintLamplight(QPainter& painter, const std::vector<Placed>& things)
{
    for (const Placed& each : things) {
        if (each.name == "street-lamp") {
            solids::paintHalo(painter, each.map({-1.5, -1.1, 3, 2.2}), solids::lamplight, 0.4);
        }
    }
}

void paintSheds(QPainter& painter, const Layout& layout, qreal dusk)
{
    for (const Lane& lane : layout.lanes) {
        if (lane.shed > 0) {
            const QPointF inner = layout.spanOf(lane.track, lane.shed - 1, 1).center();
            const QLineF inwards(layout.spanOf(lane.track, lane.shed, 1).center(), inner);
            painter.save();
            painter.translate(inwards.center());
            painter.scale(layout.pitch, layout.pitch);
            solids::Drawing(solids::modelOf("shed-walls", {.variant = lane.shed,
                                                           .phase = inwards.dx() / layout.pitch}),
                            -inwards.angle(), dusk)
                .paint(painter);
            painter.restore();
        }
    }
}

// A wood has many trees and few kinds, so each is drawn once and then stamped.
void paintThings(QPainter& painter, const std::vector<Placed>& things, qreal density)
{
    std::map<std::pair<const solids::Drawing*, qreal>, solids::Picture> stamps;
    painter.resetTransform();
    for (const Placed& each : things) {
        solids::Picture& stamp = stamps[{each.drawing.get(), each.unit}];
        if (stamp.image.isNull()) {
            stamp = solids::pictureOf(*each.drawing, each.unit * density);
        }
        painter.drawImage((each.foot * density).toPoint() + stamp.corner, stamp.image);
    }
}

} // namespace

Landscape paintLandscape(const Layout& layout, QSizeF size, qreal density, qreal dusk)
{
    const Composition place = compose(layout, {{}, size}, dusk);
    QImage image((size * density).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(density, density);
    paintGround(painter, place, dusk);
    paintPermanentWay(painter, layout, dusk);
    paintSheds(painter, layout, dusk);
    paintShadows(painter, place.things);
    if (dusk > 0) {
        paintLamplight(painter, place.things);
    }
    paintThings(painter, place.things, density);
    painter.end();
    return {image, place.landmark};
}

QImage paintMap(const MapPlan& map, qreal density, qreal dusk)
{
    const std::vector<Placed> things = thingsOn(map, dusk);
    std::vector<qreal> halts;
    const Route line = map.line(halts);
    Layout layout;
    layout.pitch = 0.9 * map.unit;
    layout.lanes.push_back({.track = {}, .route = line, .from = -map.unit, .to = line.length()});
    QImage image((map.size * density).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(density, density);
    paintGround(painter, map, dusk);
    paintPermanentWay(painter, layout, dusk);
    paintShadows(painter, things);
    paintThings(painter, things, density);
    painter.end();
    return image;
}

} // namespace railway
