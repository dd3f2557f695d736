#include "railway/route.h"

#include <QtMath>

#include <algorithm>

namespace railway {
namespace {

QPointF towards(qreal heading)
{
    return {std::cos(heading), std::sin(heading)};
}

QPointF chordOf(qreal length, qreal heading, qreal turn)
{
    const qreal chord = qFuzzyIsNull(turn) ? length : 2 * length / turn * std::sin(turn / 2);
    return chord * towards(heading + turn / 2);
}

} // namespace

void Route::straight(qreal length)
{
    if (length > 0) {
        append(length, 0);
    }
}

void Route::curve(qreal radius, qreal angle)
{
    if (!qFuzzyIsNull(angle)) {
        append(radius * std::abs(angle), angle);
    }
}

void Route::mirror(const Route& other)
{
    const std::vector<Piece> back(other.m_pieces.rbegin(), other.m_pieces.rend());
    for (const Piece& piece : back) {
        append(piece.length, piece.turn);
    }
}

void Route::append(qreal length, qreal turn)
{
    m_pieces.push_back({length, turn, m_end, m_heading, towards(m_heading)});
    m_end += chordOf(length, m_heading, turn);
    m_heading += turn;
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
    for (const Piece& piece : m_pieces) {
        if (distance <= piece.length) {
            const bool bends = distance > 0 && piece.turn != 0;
            return piece.start +
                   (bends ? chordOf(distance, piece.heading, piece.turn * distance / piece.length)
                          : distance * piece.way);
        }
        distance -= piece.length;
    }
    return m_end + distance * towards(m_heading);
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
