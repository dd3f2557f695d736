#include "railway/choreography.h"

#include <algorithm>
#include <cmath>

namespace railway {
namespace {

constexpr qreal lightRunSeconds = 0.22;
constexpr qreal followingMoveSeconds = 0.5;
constexpr qreal signalSeconds = 0.45;
constexpr qreal leavingSeconds = 1.9;
constexpr qreal arrivingSeconds = 1.1;

qreal endCoupling(const Layout& layout, const Standing& standing, Track track)
{
    return layout.couplingAt(track, standing.countOn(track) - 1);
}

qreal outOfSight(const Layout& layout, const Standing& standing, Track track)
{
    return -(standing.countOn(track) + engineLength + 1) * layout.pitch;
}

} // namespace

void share(Script& legs, qreal seconds)
{
    std::erase_if(legs, [](const Leg& leg) { return std::abs(leg.to - leg.from.distance) < 0.01; });
    for (Leg& leg : legs) {
        leg.seconds = std::sqrt(std::abs(leg.to - leg.from.distance)) * (leg.hauled > 0 ? 1.6 : 1);
    }
    const qreal total = secondsOf(legs);
    for (Leg& leg : legs) {
        leg.seconds *= seconds / total;
    }
}

Script lightRun(const Layout& layout, const Standing& standing, Spot engine, Spot goal)
{
    Script legs;
    if (engine.track != goal.track) {
        legs.push_back({engine, layout.home, standing});
        engine = {goal.track, layout.home};
    }
    legs.push_back({engine, goal.distance, standing});
    share(legs, lightRunSeconds);
    return legs;
}

Script shunting(const Layout& layout, Standing standing, Spot engine, std::span<const Haul> hauls,
                std::optional<Track> leaving)
{
    Script script;
    for (std::size_t i = 0; i < hauls.size(); ++i) {
        const auto [from, to, wagons] = hauls[i];
        const Spot coupled{from, endCoupling(layout, standing, from)};
        Script legs = lightRun(layout, standing, engine, coupled);
        legs.push_back({coupled, layout.home, standing, wagons});
        standing = standing.after(hauls[i]);
        engine = {to, endCoupling(layout, standing, to)};
        legs.push_back({{to, layout.home}, engine.distance, standing, wagons});
        if (i + 1 == hauls.size() && !leaving) {
            legs.push_back({engine, layout.home, standing});
        }
        share(legs, i == 0 ? moveSeconds : followingMoveSeconds);
        script.insert(script.end(), legs.begin(), legs.end());
    }
    if (leaving) {
        const Spot coupled = restingSpot(layout, standing, leaving);
        const Script across = lightRun(layout, standing, engine, coupled);
        script.insert(script.end(), across.begin(), across.end());
        script.push_back({coupled, coupled.distance, standing, 0, signalSeconds});
        script.push_back({coupled, outOfSight(layout, standing, *leaving), standing,
                          standing.countOn(*leaving), leavingSeconds});
    }
    return script;
}

Script arriving(const Layout& layout, const Standing& standing, Track track)
{
    const Spot coupled = restingSpot(layout, standing, track);
    return {{{track, outOfSight(layout, standing, track)},
             coupled.distance,
             standing,
             standing.countOn(track),
             arrivingSeconds},
            {coupled, layout.home, standing, 0, lightRunSeconds}};
}

Spot restingSpot(const Layout& layout, const Standing& standing, std::optional<Track> coupled)
{
    return coupled ? Spot{*coupled, endCoupling(layout, standing, *coupled)}
                   : Spot{layout.first(), layout.homeOn(layout.first(), standing.base)};
}

Leg gone(const Layout& layout, const Standing& standing, Track track)
{
    const qreal far = outOfSight(layout, standing, track);
    return {{track, far}, far, standing, standing.countOn(track)};
}

qreal secondsOf(const Script& script)
{
    qreal seconds = 0;
    for (const Leg& leg : script) {
        seconds += leg.seconds;
    }
    return seconds;
}

const Leg& legAt(const Script& script, qreal seconds, qreal& progress)
{
    for (const Leg& leg : script) {
        if (seconds < leg.seconds) {
            progress = seconds / leg.seconds;
            return leg;
        }
        seconds -= leg.seconds;
    }
    progress = 1;
    return script.back();
}

Picture pictureOf(const Layout& layout, const Leg& leg, qreal progress)
{
    const qreal eased = progress * progress * (3 - 2 * progress);
    const Spot spot{leg.from.track, std::lerp(leg.from.distance, leg.to, eased)};
    Picture picture{spot, layout.poseAt(spot.track, spot.distance),
                    std::vector<Pose>(leg.standing.wagonCount())};

    for (const auto& [name, train] : leg.standing.lanes) {
        const Track track{name};
        const auto size = static_cast<int>(train.size());
        const qreal shift = spot.distance - layout.couplingAt(track, size - 1);
        const bool isHeld = layout.isClosed() && track == leg.standing.base;
        const qreal side = track == farHeadshunt ? -1 : 1;
        for (int index = 0, place = 0; index < size; place += layout.placesOf(train[index++])) {
            const int places = layout.placesOf(train[index]);
            const bool hauled = track == spot.track && index >= size - leg.hauled;
            const qreal standing =
                (layout.distanceOf(track, place) + layout.distanceOf(track, place + places - 1)) /
                2;
            const qreal distance =
                isHeld ? spot.distance +
                             side * (engineLength / 2 + place + places / 2.0) * layout.pitch
                       : standing + (hauled ? shift : 0);
            picture.wagons[train[index] - 1] =
                layout.lane(isHeld ? spot.track : track)
                    .route.poseAt(distance, (places > 1 ? 1.3 : 0.55) * layout.pitch);
        }
    }
    return picture;
}

} // namespace railway
