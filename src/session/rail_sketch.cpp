#include "session/rail_sketch.h"

#include <algorithm>

Sketch RailSketch::drawn() const
{
    constexpr qreal gap = 1.3;
    constexpr qreal fan = 1.2;
    const qreal longest = std::ranges::max(tracks, {}, &Track::places).places;
    const qreal left = 1.4 + nearPlaces + fan;
    const qreal right = left + longest;
    const qreal height = static_cast<qreal>(tracks.size()) * gap;
    const qreal middle = (height - 0.3) / 2;
    Sketch sketch({right + (farPlaces > 0 ? fan + farPlaces : 0) + 0.3, height});
    const auto rail = [&](QPointF from, QPointF to) {
        sketch.add(Sketch::Shape::Rail, 0, {from, to});
    };
    rail({0.2, middle}, {left - fan, middle});
    sketch.add(Sketch::Shape::Box, 2, {0.2, middle - 0.4, 1.1, 0.8});
    if (farPlaces > 0) {
        rail({right + fan, middle}, {right + fan + farPlaces, middle});
    }
    qreal y = 0.5;
    for (const Track& track : tracks) {
        const qreal from = track.opensNear ? left : right - track.places;
        const qreal to = from + track.places;
        rail({from, y}, {track.opensFar ? right : to, y});
        if (track.opensNear) {
            rail({left - fan, middle}, {left, y});
        }
        if (track.opensFar) {
            rail({right, y}, {right + fan, middle});
        }
        if (track.shed > 0) {
            sketch.add(Sketch::Shape::Box, 1, {to - track.shed, y - 0.5, track.shed + 0.25, 1});
        }
        const auto lay = [&](const QList<Wagon>& wagons, qreal top, qreal depth) {
            int bay = 0;
            for (const auto [ink, places] : wagons) {
                const qreal x = track.opensNear ? to - bay - places : from + bay;
                sketch.add(Sketch::Shape::Box, ink, {x + 0.07, y + top, places - 0.14, depth});
                bay += places;
            }
        };
        lay(track.wagons, -0.38, 0.76);
        lay(track.order, 0.5, 0.2);
        y += gap;
    }
    return sketch;
}
