#pragma once

#include "railway/plan.h"
#include "railway/route.h"
#include "solids/camera.h"

#include <QRectF>

namespace railway {

// In pixels. A layout with no lanes has it too, so that no mark is ever less than a pixel wide.
inline constexpr qreal smallestPitch = 4;

// In wagon lengths.
inline constexpr qreal engineLength = 1.2;
inline constexpr qreal bayWidth = 0.64;
// How far up the screen a wagon's roof is from its place.
inline constexpr qreal roofLift = 0.62 * solids::rise;

// A bay's size across the lanes, as the camera sees it.
constexpr qreal bayWidthSeen(bool tall)
{
    return bayWidth * (tall ? 1 : solids::foreshortening);
}

struct Lane {
    Track track;
    int places = 0;
    Route route{{}, 0};
    // The distance along the route at which the places begin.
    qreal mouth = 0;
    // All that a tap may hit. Together the lanes leave no gap between them.
    QRectF hitArea{};
    // The strip of ground that the places cover. If the lane turns back, it ends at the turn.
    QRectF bed{};
    Opens opens = Opens::Near;
    // The stretch of the route that has rails. With two ends, every route runs from one headshunt
    // to the other, even past a buffer stop.
    qreal from = 0;
    qreal to = 0;
    // The distance at which the route enters the far headshunt.
    qreal farToe = 0;
    std::string depot{};
    int shed = 0;
};

// Where the rails lie, in pixels. Tracks run across a wide area and down a tall one.
struct Layout {
    QRectF area;
    bool tall = false;
    // From one wagon's centre to the next.
    qreal pitch = smallestPitch;
    // Of the plates that give orders.
    qreal plateDepth = 0;
    // The distance, on every route, at which the engine waits in the headshunt.
    qreal home = 0;
    std::vector<Lane> lanes;
    // The foot of an open plan's signal.
    QPointF signal;
    // Of a closed plan: the near one, and then any far one.
    std::vector<Lane> headshunts{};
    std::set<int> longWagons{};
    Place setting = Place::Yard;
    std::uint64_t view = 0;

    bool isClosed() const { return !headshunts.empty(); }
    int placesOf(int wagon) const { return longWagons.contains(wagon) ? 2 : 1; }
    int placesOf(const std::vector<int>& wagons) const;
    // The distance on that lane's route at which the engine waits in that headshunt.
    qreal homeOn(Track track, Track headshunt) const;
    // The ground under so many places, from the first.
    QRectF spanOf(Track track, int first, int places) const;
    // The strip beside them for their plates: on the near side, or the left of a track that runs
    // down.
    QRectF labelOf(Track track, int first, int places) const;

    // A lane of no size for a track that the plan does not have.
    const Lane& lane(Track track) const;
    // The distance along the route to a place's centre. Place 0 is at the buffer, or at a
    // loop's far end.
    qreal distanceOf(Track track, int place) const;
    // Where the engine's centre is while it is coupled to a wagon on that place.
    qreal couplingAt(Track track, int place) const;
    // The first lane's track. Every route passes through the headshunt, so it serves for that too.
    Track first() const { return lanes.empty() ? Track() : lanes.front().track; }
    Pose poseAt(Track track, qreal distance) const;
    // The strip beside the first or last lane in which its name is written.
    QRectF captionOf(Track track) const;
};

// The largest that fits.
Layout layOut(const RailPlan& rails, const QRectF& area);
// Lays the tracks out running down the area, or across it, whatever its shape.
Layout layOut(const RailPlan& rails, const QRectF& area, bool tall);

} // namespace railway
