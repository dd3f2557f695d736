#pragma once

#include "railway/plan.h"
#include "railway/route.h"

#include <QRectF>

namespace railway {

// In wagon lengths.
inline constexpr qreal engineLength = 1.3;

struct Lane {
    Track track;
    int places = 0;
    Route route{{}, 0};
    // The distance along the route at which the places begin.
    qreal mouth = 0;
    // All that a tap may hit. Together the lanes leave no gap between them.
    QRectF hitArea{};
    // The strip of ground that the places cover.
    QRectF bed{};
    Opens opens = Opens::Near;
    // The stretch of the route that has rails. With two ends, every route runs from one headshunt
    // to the other, even past a buffer stop.
    qreal from = 0;
    qreal to = 0;
    // The distance at which the route enters the far headshunt.
    qreal farToe = 0;
    std::string depot{};
    // Of a lane that turns back on itself: what else a tap may hit. Its bed ends at the turn.
    QRectF foldArea{};
};

// Where the rails lie, in pixels. Tracks run across a wide area and down a tall one.
struct Layout {
    QRectF area;
    bool tall = false;
    // From one wagon's centre to the next.
    qreal pitch = 1;
    qreal wagonWidth = 1;
    // The distance, on every route, at which the engine waits in the headshunt.
    qreal home = 0;
    std::vector<Lane> lanes;
    QRectF signal;
    // Of a closed plan: the near one, and then any far one.
    std::vector<Lane> headshunts{};
    std::set<int> longWagons{};

    bool isClosed() const { return !headshunts.empty(); }
    int placesOf(int wagon) const { return longWagons.contains(wagon) ? 2 : 1; }
    int placesOf(const std::vector<int>& wagons) const;
    // The distance on that lane's route at which the engine waits in that headshunt.
    qreal homeOn(Track track, Track headshunt) const;
    // The ground under so many places, from the first.
    QRectF spanOf(Track track, int first, int places) const;
    // The strip beside them, on which a closed plan has room for labels.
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
