#include "railway/permanent_way.h"

#include "core/random.h"
#include "railway/fitting.h"
#include "solids/drawing.h"
#include "solids/things.h"

#include <QPainter>
#include <QtMath>

namespace railway {
namespace {

// A point of a route, with the screen's steps for a wagon's length along the rails and across them.
struct Station {
    QPointF point;
    QPointF ahead;
    QPointF aside;
};

Station stationAt(const Route& route, qreal distance, qreal pitch)
{
    const QPointF ahead = (route.pointAt(distance + 0.25) - route.pointAt(distance - 0.25)) * 2;
    const QPointF onGround(ahead.x(), ahead.y() / solids::foreshortening);
    const QPointF aside(-onGround.y(), onGround.x() * solids::foreshortening);
    return {route.pointAt(distance), ahead * pitch,
            aside * pitch / std::hypot(onGround.x(), onGround.y())};
}

// A part of a lane's route that no other lane's has been drawn over.
struct Stretch {
    const Lane* lane = nullptr;
    qreal from = 0;
    qreal to = 0;
    std::vector<Station> stations{};
};

// The headshunts are the same on every route, and are laid once.
std::vector<Stretch> stretchesOf(const Layout& layout)
{
    std::vector<Stretch> stretches;
    bool hasNear = false;
    bool hasFar = false;
    for (const Lane& lane : layout.lanes) {
        Stretch stretch{&lane, lane.from, lane.to};
        if (lane.opens != Opens::Far && std::exchange(hasNear, true)) {
            stretch.from = layout.home + layout.pitch;
        }
        if (lane.opens != Opens::Near && std::exchange(hasFar, true)) {
            stretch.to = lane.farToe + layout.pitch / 2;
        }
        for (const qreal at : lane.route.stations(stretch.from, stretch.to, layout.pitch / 8)) {
            stretch.stations.push_back(stationAt(lane.route, at, layout.pitch));
        }
        stretches.push_back(std::move(stretch));
    }
    return stretches;
}

// A band between two offsets from each track's middle, moved down the screen by `drop`.
void lay(QPainter& painter, const std::vector<Stretch>& stretches, solids::Span across, qreal drop,
         solids::Colour colour)
{
    painter.setBrush(QColor(colour));
    for (const Stretch& stretch : stretches) {
        QPolygonF outline;
        for (const Station& each : stretch.stations) {
            outline.append(each.point + each.aside * across.from);
            outline.prepend(each.point + each.aside * across.to);
        }
        painter.drawPolygon(outline.translated(0, drop));
        // Ballast is rounded off at the ends.
        for (const Station& end : {stretch.stations.front(), stretch.stations.back()}) {
            if (across.from == -across.to) {
                const QPointF reach = end.aside * across.to;
                const QPointF round = end.ahead * (across.to - 0.24);
                painter.drawEllipse(end.point + QPointF(0, drop), std::hypot(reach.x(), round.x()),
                                    std::hypot(reach.y(), round.y()));
            }
        }
    }
}

void strewStones(QPainter& painter, const Layout& layout, const Stretch& stretch,
                 solids::Colour ballast)
{
    core::Random random(1);
    const int stones = qRound((stretch.to - stretch.from) / layout.pitch * 16);
    const qreal size = layout.pitch * 0.03;
    for (int i = 0; i < stones; ++i) {
        const Station at =
            stationAt(stretch.lane->route, std::lerp(stretch.from, stretch.to, (i + 0.5) / stones),
                      layout.pitch);
        painter.fillRect(
            QRectF(at.point + at.aside * (random.below(68) - 34) / 100, QSizeF(size, size * 0.7))
                .toRect(),
            i % 2 == 0 ? solids::darker(ballast, 0.13) : solids::mix(ballast, solids::snow, 0.2));
    }
}

void laySleepers(QPainter& painter, const Layout& layout, const Stretch& stretch)
{
    const Lane& lane = *stretch.lane;
    const qreal spacing = layout.pitch / 5;
    const auto layAt = [&](qreal distance) {
        const auto [point, ahead, aside] = stationAt(lane.route, distance, layout.pitch);
        const QPointF along = ahead * 0.042;
        const QPointF across = aside * 0.29;
        painter.drawConvexPolygon(QPolygonF({point - along - across, point + along - across,
                                             point + along + across, point - along + across}));
    };
    // Counted from the nearer headshunt, so that routes which share rails share their sleepers.
    const qreal middle = lane.farToe > 0 ? lane.mouth + lane.places * layout.pitch / 2 : stretch.to;
    for (int i = qCeil(stretch.from / spacing + 0.3); (i + 0.3) * spacing < middle; ++i) {
        layAt(i * spacing);
    }
    for (int i = qCeil((middle - lane.farToe) / spacing + 0.2);
         lane.farToe + (i + 0.3) * spacing < stretch.to; ++i) {
        layAt(lane.farToe + i * spacing);
    }
}

// `overrun` leads from the stop's beam to the end of the rails.
void paintBufferStop(QPainter& painter, const Layout& layout, const Route& route, qreal end,
                     qreal overrun, qreal dusk)
{
    const Pose pose = route.poseAt(end - overrun, 1);
    const solids::Drawing stop(solids::modelOf("buffer-stop"), pose.angle + (overrun < 0 ? 180 : 0),
                               dusk / 2);
    painter.save();
    painter.translate(pose.centre);
    painter.scale(layout.pitch, layout.pitch);
    solids::paintShadow(painter, stop.shadow());
    stop.paint(painter);
    painter.restore();
}

} // namespace

void paintPermanentWay(QPainter& painter, const Layout& layout, qreal dusk)
{
    const auto lit = [dusk](solids::Colour colour) { return solids::dimmed(colour, 0.85 * dusk); };
    const solids::Colour ballast = lit(0xbfb4a0);
    const std::vector<Stretch> stretches = stretchesOf(layout);
    const qreal pitch = layout.pitch;
    painter.setPen(Qt::NoPen);
    lay(painter, stretches, 0.39, 0.03 * pitch, lit(0x958b7e));
    lay(painter, stretches, 0.365, 0, ballast);
    for (const Stretch& stretch : stretches) {
        strewStones(painter, layout, stretch, ballast);
    }
    painter.setBrush(QColor(lit(0x9a7f62)));
    for (const Stretch& stretch : stretches) {
        laySleepers(painter, layout, stretch);
    }
    for (const qreal rail : {-halfGauge, halfGauge}) {
        lay(painter, stretches, {rail - 0.03, rail + 0.03}, 0.008 * pitch, lit(0x54505a));
    }
    // The rails' heads still catch the sky at dusk.
    for (const qreal rail : {-halfGauge, halfGauge}) {
        lay(painter, stretches, {rail - 0.017, rail + 0.017}, -0.012 * pitch,
            solids::dimmed(0xeef2f7, dusk / 5));
    }

    const qreal overrun = detail::bufferLength * pitch;
    for (const auto& [lane, from, to, stations] : stretches) {
        if (to == lane->to) {
            paintBufferStop(painter, layout, lane->route, to, overrun, dusk);
        }
        if (from == lane->from && layout.isClosed()) {
            paintBufferStop(painter, layout, lane->route, from, -overrun, dusk);
        }
    }
}

} // namespace railway
