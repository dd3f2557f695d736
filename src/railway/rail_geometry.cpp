#include "railway/rail_geometry.h"

#include <QLineF>

#include <algorithm>

namespace {

railway::Track trackNamed(const QString& name)
{
    return {name.size() == 1 ? name[0].toUpper().toLatin1() : '\0'};
}

} // namespace

RailGeometry::RailGeometry(railway::Layout layout, QObject* parent)
    : QObject(parent), m_layout(std::move(layout))
{
}

QRectF RailGeometry::hitArea(const QString& track) const
{
    return m_layout.lane(trackNamed(track)).hitArea;
}

qreal RailGeometry::angleAt(const QString& track, int place) const
{
    const railway::Track named = trackNamed(track);
    return qRound(m_layout.poseAt(named, m_layout.distanceOf(named, place)).angle);
}

QRectF RailGeometry::bed(const QString& track) const
{
    return m_layout.lane(trackNamed(track)).bed;
}

QRectF RailGeometry::caption(const QString& track) const
{
    return m_layout.captionOf(trackNamed(track));
}

QPointF RailGeometry::place(const QString& track, int place) const
{
    const railway::Track named = trackNamed(track);
    return m_layout.poseAt(named, m_layout.distanceOf(named, place)).centre;
}

QString RailGeometry::trackAt(QPointF point) const
{
    for (const auto* lanes : {&m_layout.lanes, &m_layout.headshunts}) {
        for (const railway::Lane& lane : *lanes) {
            if (lane.hitArea.contains(point)) {
                return QChar::fromLatin1(lane.track.name);
            }
        }
    }
    return {};
}

int RailGeometry::placeAt(const QString& track, QPointF point) const
{
    const QPointF first = span(track, 0, 1).center();
    const qreal along = QPointF::dotProduct(point - first, span(track, 1, 1).center() - first);
    const int last = std::max(0, m_layout.lane(trackNamed(track)).places - 1);
    return std::clamp(qRound(along / (pitch() * pitch())), 0, last);
}

QPointF RailGeometry::depotFor(QPointF wagon) const
{
    return span(trackAt(wagon), -2, 2).center() + QPointF(0, roofLift() / 2);
}

QRectF RailGeometry::span(const QString& track, int first, int places) const
{
    return m_layout.spanOf(trackNamed(track), first, places);
}

QRectF RailGeometry::label(const QString& track, int first, int places) const
{
    return m_layout.labelOf(trackNamed(track), first, places);
}

qreal RailGeometry::inward(const QString& track) const
{
    return qRound(-QLineF(span(track, 1, 1).center(), span(track, 0, 1).center()).angle());
}
