#include "railway/rail_geometry.h"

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
    for (const railway::Lane& lane : m_layout.lanes) {
        if (lane.hitArea.contains(point)) {
            return QChar::fromLatin1(lane.track.name);
        }
    }
    return {};
}
