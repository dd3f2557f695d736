#pragma once

#include "railway/plan.h"

#include <QSizeF>

// Chooses the sizes of a layout, before it is placed. "Along" is the way the lanes run, and
// "across" leads from the first to the last. Every length here is in wagon lengths.
namespace railway::detail {

inline constexpr qreal mouthLength = 0.3;
inline constexpr qreal bufferLength = 0.3;
inline constexpr qreal foldRadius = 1.1;

// How a headshunt meets the lanes. Each takes less room along than the one before.
enum class Throat : std::uint8_t {
    // It is in line with the middle lane.
    Fan,
    // It lies across the lanes' ends and runs on beside them.
    Crosswise,
    // It lies beside the first lane, and a far one beside the last.
    Beside,
};

struct Fit {
    const RailPlan* rails = nullptr;
    bool tall = false;
    Throat throat = Throat::Fan;
    // A wagon's length in pixels.
    qreal pitch = 0;
    // Each goes from 0, as tight as can be, to 1: the curves, the room between lanes, and depots.
    qreal sweep = 0;
    qreal spacing = 0;
    qreal frontage = 0;
    // If the outer lanes of an open plan turn back on themselves: the straight before the turn.
    qreal unfolded = 0;

    qreal radius() const;
    qreal plateDepth() const;
    // What a lane's wagons, bays and plates take on the side of the first lane, and on the other.
    qreal before() const;
    qreal after() const;
    qreal gap() const;
    // From the first lane to that one.
    qreal offsetOf(std::size_t lane) const;
    qreal spread() const { return offsetOf(rails->lanes.size() - 1); }
    // Where the line into a fan lies, from the first lane.
    qreal stem() const { return static_cast<qreal>(rails->lanes.size() - 1) * gap() / 2; }
    // An S-curve, with a straight in its middle if its steepest angle alone falls short.
    qreal turnFor(qreal offset) const;
    qreal ladderFor(qreal offset) const;

    qreal headshuntLength(int wagons) const;
    qreal pointsLength() const;
    // From the lanes' mouths to their ends, or to their far mouths.
    qreal lanesLength() const;
    qreal beforePoints(int wagons) const;
    qreal beforeLanes() const;
    // How far a folded lane reaches to the side.
    qreal foldWidth() const;
    qreal along() const;
    qreal across() const;
};

// The best use of a room of that length and breadth, in pixels.
Fit bestFit(const RailPlan& rails, QSizeF room, bool tall);

} // namespace railway::detail
