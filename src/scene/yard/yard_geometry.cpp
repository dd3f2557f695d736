#include "scene/yard/yard_geometry.h"

#include "text/yard_words.h"

YardGeometry::YardGeometry(scene::Layout layout, QObject* parent)
    : QObject(parent), m_layout(std::move(layout))
{
}

QRectF YardGeometry::hitArea(const QString& track) const
{
    return m_layout.lane(YardWords::track(track)).hitArea;
}

QRectF YardGeometry::bed(const QString& track) const
{
    return m_layout.lane(YardWords::track(track)).bed;
}

QRectF YardGeometry::caption(const QString& track) const
{
    return m_layout.captionOf(YardWords::track(track));
}

QPointF YardGeometry::place(const QString& track, int place) const
{
    const yard::Track named = YardWords::track(track);
    return m_layout.poseAt(named, m_layout.distanceOf(named, place)).centre;
}

QString YardGeometry::trackAt(QPointF point) const
{
    for (const scene::Lane& lane : m_layout.lanes) {
        if (lane.hitArea.contains(point)) {
            return YardWords::letter(lane.track);
        }
    }
    return {};
}
