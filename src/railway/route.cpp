#include "railway/route.h"

#include <QtMath>

#include <algorithm>

namespace railway {
namespace {

QPointF towards(qreal heading)
{
    return {std::cos(heading), std::sin(heading)};
}

} // namespace

void Route::straight(qreal length)
{
    if (length > 0) {
        m_pieces.push_back({length, 0});
    }
}

void Route::curve(qreal radius, qreal angle)
{
    if (!qFuzzyIsNull(angle)) {
        m_pieces.push_back({radius * std::abs(angle), angle});
    }
}

void Route::mirror(const Route& other)
{
    m_pieces.insert(m_pieces.end(), other.m_pieces.rbegin(), other.m_pieces.rend());
}

qreal Route::length() const
{
    qreal total = 0;
    for (const Piece& piece : m_pieces) {
        total += piece.length;
    }
    return total;
}

QPointF Route::pointAt(qreal distance) const
{
    QPointF point = m_start;
    qreal heading = m_heading;
    for (const Piece& piece : m_pieces) {
        if (distance <= 0) {
            break;
        }
        const qreal along = std::min(distance, piece.length);
        const qreal turn = piece.turn * along / piece.length;
        const qreal chord = qFuzzyIsNull(turn) ? along : 2 * along / turn * std::sin(turn / 2);
        point += chord * towards(heading + turn / 2);
        heading += turn;
        distance -= along;
    }
    return point + distance * towards(heading);
}

Pose Route::poseAt(qreal distance, qreal wheelbase) const
{
    const QPointF back = pointAt(distance - wheelbase / 2);
    const QPointF front = pointAt(distance + wheelbase / 2);
    const QPointF chord = front - back;
    return {(back + front) / 2, qRadiansToDegrees(std::atan2(chord.y(), chord.x()))};
}

QPolygonF Route::line(qreal from, qreal to, qreal offset) const
{
    constexpr qreal step = 4;
    const int steps = std::max(1, qCeil((to - from) / step));
    QPolygonF points;
    for (int i = 0; i <= steps; ++i) {
        const Pose pose = poseAt(from + (to - from) * i / steps, 0.5);
        const QPointF point = pose.centre + offset * towards(qDegreesToRadians(pose.angle + 90));
        // A straight needs only its ends, and is far quicker to stroke that way.
        if (points.size() >= 2) {
            const QPointF last = points.last() - points[points.size() - 2];
            const QPointF next = point - points.last();
            if (std::abs(last.x() * next.y() - last.y() * next.x()) < 1e-6) {
                points.removeLast();
            }
        }
        points.append(point);
    }
    return points;
}

} // namespace railway
