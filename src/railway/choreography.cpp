#include "railway/choreography.h"

#include <QLineF>
#include <QtMath>
#include <algorithm>
#include <cmath>

namespace railway {
namespace {

constexpr qreal lightRunSeconds = 0.22;
constexpr qreal followingMoveSeconds = 0.5;
constexpr qreal hurriedMoveSeconds = 0.34;
constexpr qreal pointsSeconds = 0.05;
constexpr qreal signalSeconds = 0.45;
constexpr qreal leavingSeconds = 1.9;
constexpr qreal arrivingSeconds = 1.1;
// In wagon lengths.
constexpr qreal couplingSlack = 0.05;

qreal endCoupling(const Layout& layout, const Lineup& lineup, Track track)
{
    return layout.couplingAt(track, lineup.countOn(track) - 1);
}

qreal outOfSight(const Layout& layout, const Lineup& lineup, Track track)
{
    return -(lineup.countOn(track) + engineLength + 1) * layout.pitch;
}

qreal lengthOf(const Leg& leg)
{
    return std::abs(leg.to - leg.from.distance);
}

qreal longestRun(const Layout& layout)
{
    qreal longest = layout.pitch;
    for (const Lane& lane : layout.lanes) {
        longest = std::max(longest, lane.mouth + (lane.places - 1) * layout.pitch - layout.home);
    }
    return longest;
}

Script legsTo(const Layout& layout, const Lineup& lineup, Spot engine, Spot goal)
{
    Script legs;
    if (engine.track != goal.track) {
        legs.push_back({engine, layout.home, lineup});
        engine = {goal.track, layout.home};
    }
    legs.push_back({.from = engine,
                    .to = goal.distance,
                    .lineup = lineup,
                    .last = goal.distance > layout.home ? Cue::Coupled : Cue::None});
    return legs;
}

} // namespace

void share(const Layout& layout, Script& legs, qreal mostSeconds, int runs)
{
    Track road = legs.empty() ? Track() : legs.front().from.track;
    std::erase_if(legs, [](const Leg& leg) { return lengthOf(leg) < 0.01; });
    Script timed;
    qreal length = 0;
    qreal weight = 0;
    qreal waiting = 0;
    for (Leg& leg : legs) {
        if (std::exchange(road, leg.from.track) != leg.from.track) {
            timed.push_back(
                {leg.from, leg.from.distance, leg.lineup, leg.hauled, pointsSeconds, Cue::Points});
            waiting += pointsSeconds;
        }
        leg.seconds = std::sqrt(lengthOf(leg)) * (leg.hauled > 0 ? 1.6 : 1);
        length += lengthOf(leg);
        weight += leg.seconds;
        timed.push_back(std::move(leg));
    }
    const qreal moving =
        (mostSeconds - waiting) * std::min(1.0, 0.45 + 0.55 * length / (runs * longestRun(layout)));
    for (Leg& leg : timed) {
        leg.seconds *= leg.first == Cue::Points ? 1 : moving / weight;
    }
    legs = std::move(timed);
}

Script lightRun(const Layout& layout, const Lineup& lineup, Spot engine, Spot goal)
{
    Script legs = legsTo(layout, lineup, engine, goal);
    share(layout, legs, lightRunSeconds, 1);
    return legs;
}

Script shunting(const Layout& layout, Lineup lineup, Spot engine, std::span<const Haul> hauls,
                std::optional<Track> leaving)
{
    const qreal following = hauls.size() > 3 ? hurriedMoveSeconds : followingMoveSeconds;
    Script script;
    for (std::size_t i = 0; i < hauls.size(); ++i) {
        const auto [from, to, wagons] = hauls[i];
        const Spot coupled{from, endCoupling(layout, lineup, from)};
        Script legs = legsTo(layout, lineup, engine, coupled);
        legs.push_back({coupled, layout.home, lineup, wagons, 0, Cue::Rolling});
        lineup = lineup.after(hauls[i]);
        engine = {to, endCoupling(layout, lineup, to)};
        legs.push_back(
            {{to, layout.home}, engine.distance, lineup, wagons, 0, Cue::None, Cue::Parked});
        if (i + 1 == hauls.size() && !leaving) {
            legs.push_back({engine, layout.home, lineup});
        }
        share(layout, legs, i == 0 ? moveSeconds : following, 3);
        script.insert(script.end(), legs.begin(), legs.end());
    }
    if (leaving) {
        const Spot coupled = restingSpot(layout, lineup, leaving);
        const Script across = lightRun(layout, lineup, engine, coupled);
        script.insert(script.end(), across.begin(), across.end());
        script.push_back({coupled, coupled.distance, lineup, 0, signalSeconds, Cue::Leaving});
        script.push_back({coupled, outOfSight(layout, lineup, *leaving), lineup,
                          lineup.countOn(*leaving), leavingSeconds});
    }
    return script;
}

Script arriving(const Layout& layout, const Lineup& lineup, Track track)
{
    const Spot coupled = restingSpot(layout, lineup, track);
    return {{{track, outOfSight(layout, lineup, track)},
             coupled.distance,
             lineup,
             lineup.countOn(track),
             arrivingSeconds,
             Cue::Rolling,
             Cue::Parked},
            {coupled, layout.home, lineup, 0, lightRunSeconds}};
}

Spot restingSpot(const Layout& layout, const Lineup& lineup, std::optional<Track> coupled)
{
    return coupled ? Spot{*coupled, endCoupling(layout, lineup, *coupled)}
                   : Spot{layout.first(), layout.homeOn(layout.first(), lineup.base)};
}

Leg gone(const Layout& layout, const Lineup& lineup, Track track)
{
    const qreal far = outOfSight(layout, lineup, track);
    return {{track, far}, far, lineup, lineup.countOn(track)};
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
                    std::vector<Pose>(leg.lineup.wagonCount())};

    // Each coupling stretches or closes up while the engine gathers speed, and again as it brakes.
    const qreal slack = std::clamp(leg.from.distance - leg.to, -layout.pitch, layout.pitch) *
                        couplingSlack * std::sin(2 * M_PI * progress) * (progress < 1 ? 1 : 0);

    for (const auto& [name, train] : leg.lineup.lanes) {
        const Track track{name};
        const auto size = static_cast<int>(train.size());
        const qreal shift = spot.distance - layout.couplingAt(track, size - 1);
        const bool isHeld = layout.isClosed() && track == leg.lineup.base;
        const qreal side = track == farHeadshunt ? -1 : 1;
        for (int index = 0, place = 0; index < size; place += layout.placesOf(train[index++])) {
            const int places = layout.placesOf(train[index]);
            const bool hauled = track == spot.track && index >= size - leg.hauled;
            const qreal atRest =
                (layout.distanceOf(track, place) + layout.distanceOf(track, place + places - 1)) /
                2;
            const qreal distance =
                isHeld ? spot.distance +
                             side * (engineLength / 2 + place + places / 2.0) * layout.pitch +
                             (index + 1) * slack
                       : atRest + (hauled ? shift + (size - index) * slack : 0);
            picture.wagons[train[index] - 1] =
                layout.lane(isHeld ? spot.track : track)
                    .route.poseAt(distance, (places > 1 ? 1.3 : 0.55) * layout.pitch);
        }
    }
    return picture;
}

std::vector<int> depthsOf(const Picture& picture)
{
    std::vector<Pose> all{picture.engine};
    all.insert(all.end(), picture.wagons.begin(), picture.wagons.end());
    // Of two in a row, the right one stands in the other's shadow, and so is drawn after it.
    const auto nearness = [](const Pose& pose) { return pose.centre.y() + pose.centre.x() / 50; };
    std::vector<int> depths;
    depths.reserve(all.size());
    for (const Pose& pose : all) {
        depths.push_back(static_cast<int>(std::ranges::count_if(
            all, [&](const Pose& other) { return nearness(other) < nearness(pose); })));
    }
    return depths;
}

void jolt(const Layout& layout, const Leg& leg, qreal seconds, Picture& picture)
{
    const auto train = leg.lineup.lanes.find(leg.from.track.name);
    if (train == leg.lineup.lanes.end()) {
        return;
    }
    // The shock runs down the train from the engine, and fades on its way.
    constexpr qreal swaySeconds = joltSeconds * 0.65;
    const auto count = static_cast<qreal>(train->second.size());
    const bool fromFar = leg.to < leg.from.distance;
    const bool fromFirst = fromFar && layout.lane(leg.from.track).opens == Opens::Both;
    for (std::size_t i = 0; i < train->second.size(); ++i) {
        const qreal depth =
            (fromFirst ? static_cast<qreal>(i) : count - 1 - static_cast<qreal>(i)) / count;
        const qreal phase = (seconds - depth * (joltSeconds - swaySeconds)) / swaySeconds;
        const auto index = static_cast<std::size_t>(train->second[i] - 1);
        if (phase > 0 && phase < 1 && index < picture.wagons.size()) {
            Pose& pose = picture.wagons[index];
            const qreal sway = std::sin(2 * M_PI * phase) * (1 - phase) * (1 - depth / 2);
            const QLineF ahead = QLineF::fromPolar(0.11 * layout.pitch, -pose.angle);
            pose.centre += (fromFar ? -sway : sway) * ahead.p2();
        }
    }
}

} // namespace railway
