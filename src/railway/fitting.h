#pragma once

#include "railway/plan.h"

#include <QSizeF>
#include <QtMath>

// Chooses the sizes of a layout, before it is placed. "Along" is the way the lanes run.
namespace railway::detail {

// In wagon lengths.
inline constexpr qreal mouthLength = 0.4;
inline constexpr qreal bufferLength = 0.5;
inline constexpr qreal captionDepth = 0.55;

inline constexpr qreal ladderAngle = qDegreesToRadians(54.0);

// How a headshunt meets the lanes. Each is shorter along than the one before.
enum class Throat : std::uint8_t {
    // In line with the middle lane.
    Fan,
    // It lies across the lanes' ends and turns back on itself.
    Hairpin,
    // It lies across the lanes' ends and runs on beside them.
    Crosswise,
};

struct Fit {
    int lanes = 0;
    int places = 0;
    int headshunt = 1;
    int farPlaces = 0;
    bool closed = false;
    Throat throat = Throat::Fan;
    qreal pitch = 0;
    // From 0, as close as wagons can pass, to 1, at ease.
    qreal ease = 0;
    // If the outer lanes turn back on themselves: the straight before the turn, in places.
    qreal unfolded = 0;

    qreal wagonWidth() const;
    qreal gap() const;
    qreal radius() const;
    qreal foldRadius() const { return 1.5 * pitch; }
    qreal spread() const { return (lanes - 1) * gap(); }
    qreal margin() const;
    // An S-curve, with a straight in its middle if the ladder's angle alone falls short.
    qreal turnFor(qreal offset) const;
    qreal ladderFor(qreal offset) const;
    qreal pointsLength() const;
    qreal headshuntLength(int wagons) const;
    qreal beforePoints(int wagons) const;
    qreal beforeLanes() const;
    qreal along() const;
    qreal across() const;
};

qreal labelDepth(qreal pitch);
// The largest wagons that fit a room of that length and breadth.
Fit bestFit(const RailPlan& rails, QSizeF room, bool tall);

} // namespace railway::detail
