#include "railway/permanent_way.h"

#include "core/random.h"
#include "railway/fitting.h"

#include <QPainter>

#include <algorithm>

namespace railway {
namespace {

void stroke(QPainter& painter, const Layout& layout, const QColor& colour, qreal width,
            qreal offset, Qt::PenCapStyle cap, qreal inset = 0)
{
    painter.setPen(QPen(colour, width, Qt::SolidLine, cap, Qt::RoundJoin));
    for (const Lane& lane : layout.lanes) {
        painter.drawPolyline(lane.route.line(lane.from + inset, lane.to - inset, offset));
    }
}

// Draws a rectangle given along and across the rails at a pose.
void block(QPainter& painter, const Pose& pose, const QRectF& shape, const QColor& colour)
{
    painter.save();
    painter.translate(pose.centre);
    painter.rotate(pose.angle);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const qreal radius = std::min(shape.width(), shape.height()) / 4;
    painter.drawRoundedRect(shape, radius, radius);
    painter.restore();
}

void paintStones(QPainter& painter, const Layout& layout, const QColor& ballast)
{
    core::Random random(1);
    const qreal width = layout.wagonWidth;
    painter.setPen(Qt::NoPen);
    for (const Lane& lane : layout.lanes) {
        const qreal start = layout.isClosed() ? lane.from + width / 3 : 0;
        const int stones = qRound((lane.to - start) / width * 9);
        for (int i = 0; i < stones; ++i) {
            const QPointF beside(random.below(80) - 40, random.below(80) - 40);
            const QPointF point = lane.route.pointAt(std::lerp(start, lane.to, i / (stones + 3.0)));
            painter.setBrush(i % 2 == 0 ? ballast.darker(112) : ballast.lighter(108));
            painter.drawEllipse(point + beside * width / 92, width * 0.03, width * 0.024);
        }
    }
}

void paintSleepers(QPainter& painter, const Layout& layout, const QColor& colour)
{
    const qreal spacing = layout.pitch / 4;
    const qreal thickness = spacing * 0.46;
    const QRectF shape(-thickness / 2, -layout.wagonWidth * 0.41, thickness,
                       layout.wagonWidth * 0.82);
    for (const Lane& lane : layout.lanes) {
        // Counted from the nearer headshunt, so that routes which share rails share their sleepers.
        const qreal middle = lane.farToe > 0 ? lane.route.length() / 2 : lane.to;
        for (int i = qCeil(lane.from / spacing); i * spacing < std::min(middle, lane.to); ++i) {
            block(painter, lane.route.poseAt(i * spacing, 1), shape, colour);
        }
        const qreal first = std::max(middle + spacing / 2, lane.from) - lane.farToe;
        for (int i = qCeil(first / spacing); lane.farToe + i * spacing < lane.to; ++i) {
            block(painter, lane.route.poseAt(lane.farToe + i * spacing, 1), shape, colour);
        }
    }
}

// At the start of the lane's rails, or at their end.
void paintBufferStop(QPainter& painter, const Layout& layout, const Lane& lane, bool atStart,
                     const WayColours& colours)
{
    const qreal pitch = layout.pitch;
    const qreal width = layout.wagonWidth;
    const qreal overrun = detail::bufferLength / 2 * pitch;
    Pose pose = lane.route.poseAt(atStart ? lane.from + overrun : lane.to - overrun, 1);
    pose.angle += atStart ? 180 : 0;
    for (const qreal side : {-0.25, 0.25}) {
        block(painter, pose, {0.1 * pitch, (side - 0.06) * width, 0.27 * pitch, 0.12 * width},
              colours.rail.darker(140));
        block(painter, pose, {0.01 * pitch, (side - 0.08) * width, 0.1 * pitch, 0.16 * width},
              colours.rail.darker(170));
    }
    block(painter, pose, {0.08 * pitch, -0.46 * width, 0.15 * pitch, 0.92 * width}, colours.buffer);
    block(painter, pose, {0.08 * pitch, -0.1 * width, 0.15 * pitch, 0.2 * width}, Qt::white);
}

} // namespace

void paintRailHeads(QPainter& painter, const Layout& layout, const QColor& colour, qreal width)
{
    for (const qreal side : {-0.25, 0.25}) {
        stroke(painter, layout, colour, width, side * layout.wagonWidth, Qt::FlatCap,
               detail::bufferLength / 2 * layout.pitch);
    }
}

void paintPermanentWay(QPainter& painter, const Layout& layout, const WayColours& colours)
{
    const qreal width = layout.wagonWidth;
    stroke(painter, layout, colours.ballast.darker(116), width * 1.2, 0, Qt::RoundCap,
           width * 0.36);
    stroke(painter, layout, colours.ballast, width * 1.1, 0, Qt::RoundCap, width * 0.33);
    paintStones(painter, layout, colours.ballast);
    paintSleepers(painter, layout, colours.sleeper);
    for (const qreal side : {-0.25, 0.25}) {
        stroke(painter, layout, colours.rail, width * 0.085, side * width, Qt::FlatCap);
    }
    paintRailHeads(painter, layout, colours.rail.lighter(235), width * 0.032);
    for (const Lane& lane : layout.lanes) {
        paintBufferStop(painter, layout, lane, false, colours);
        if (layout.isClosed()) {
            paintBufferStop(painter, layout, lane, true, colours);
        }
    }
}

} // namespace railway
