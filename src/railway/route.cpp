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

void Route::retrace(const Route& other, bool mirrored)
{
    const std::vector<Piece> back(other.m_pieces.rbegin(), other.m_pieces.rend());
    for (const Piece& piece : back) {
        append(piece.length, mirrored ? piece.turn : -piece.turn);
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

std::vector<qreal> Route::stations(qreal from, qreal to, qreal step) const
{
    std::vector<qreal> distances{from};
    qreal start = 0;
    for (const Piece& piece : m_pieces) {
        const int steps = piece.turn == 0 ? 1 : qCeil(piece.length / step);
        for (int i = 1; i <= steps; ++i) {
            if (const qreal at = start + piece.length * i / steps; at > from && at < to) {
                distances.push_back(at);
            }
        }
        start += piece.length;
    }
    distances.push_back(to);
    return distances;
}

} // namespace railway
