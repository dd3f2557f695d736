#pragma once

#include <QPointF>

#include <vector>

namespace railway {

struct Pose {
    QPointF centre;
    // Degrees clockwise from the x axis, looking into the track.
    qreal angle = 0;

    bool operator==(const Pose&) const = default;
};

// The rails from the edge of the picture to one buffer stop, as straights and curves.
class Route {
public:
    Route(QPointF start, qreal heading) : m_end(start), m_heading(heading) {}

    void straight(qreal length);
    // A positive angle, in radians, turns clockwise.
    void curve(qreal radius, qreal angle);
    // Goes on as another route does from its end back to its start, or as the mirror image of that.
    void retrace(const Route& other, bool mirrored);

    qreal length() const;
    // The rails run straight on past both ends.
    QPointF pointAt(qreal distance) const;
    // A vehicle rests on two axles, so on a curve it lies along the chord between them.
    Pose poseAt(qreal distance, qreal wheelbase) const;
    // The ends of its straights between two distances, and points about `step` apart on its curves.
    std::vector<qreal> stations(qreal from, qreal to, qreal step) const;

private:
    struct Piece {
        qreal length = 0;
        qreal turn = 0;
        // Where it begins, and which way: as an angle and as a vector.
        QPointF start;
        qreal heading = 0;
        QPointF way;
    };

    void append(qreal length, qreal turn);

    // Where the rails end so far.
    QPointF m_end;
    qreal m_heading;
    std::vector<Piece> m_pieces;
};

} // namespace railway
