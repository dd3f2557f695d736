#pragma once

#include "games/yard/rules.h"
#include "scene/yard/route.h"

#include <QRectF>

namespace scene {

// In wagon lengths.
inline constexpr qreal engineLength = 1.3;

struct Lane {
    yard::Track track;
    int places = 0;
    Route route{{}, 0};
    // The distance along the route at which the places begin.
    qreal mouth = 0;
    // All that a tap may hit. Together the lanes leave no gap between them.
    QRectF hitArea{};
    // The strip of ground that the places cover.
    QRectF bed{};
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

    // A lane of no size for a track that the yard does not have.
    const Lane& lane(yard::Track track) const;
    // The distance along the route to a place's centre. Place 0 is at the far end.
    qreal distanceOf(yard::Track track, int place) const;
    // Where the engine's centre is while it is coupled to a wagon on that place.
    qreal couplingAt(yard::Track track, int place) const;
    Pose poseAt(yard::Track track, qreal distance) const;
    // The strip beside arrival or departure in which its name is written.
    QRectF captionOf(yard::Track track) const;
};

// The largest yard that fits.
Layout layOut(const yard::State& state, const QRectF& area);

} // namespace scene
