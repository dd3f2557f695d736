#include "scene/yard/choreography.h"

#include <algorithm>
#include <cmath>

namespace scene {
namespace {

constexpr qreal lightRunSeconds = 0.22;
constexpr qreal followingMoveSeconds = 0.5;
constexpr qreal signalSeconds = 0.45;
constexpr qreal leavingSeconds = 1.9;
constexpr qreal arrivingSeconds = 1.1;

qreal endCoupling(const Layout& layout, const yard::State& state, yard::Track track)
{
    return layout.couplingAt(track, static_cast<int>(yard::wagonsOn(state, track).size()) - 1);
}

qreal outOfSight(const Layout& layout, const yard::State& state)
{
    return -(yard::wagonCount(state) + engineLength + 1) * layout.pitch;
}

// Long legs get more of the time, though not in proportion, and so do those with a wagon.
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

} // namespace

Script lightRun(const Layout& layout, const yard::State& state, Spot engine, Spot goal)
{
    Script legs;
    if (engine.track != goal.track) {
        legs.push_back({engine, layout.home, state});
        engine = {goal.track, layout.home};
    }
    legs.push_back({engine, goal.distance, state});
    share(legs, lightRunSeconds);
    return legs;
}

Script shunting(const Layout& layout, yard::State state, Spot engine,
                std::span<const yard::Move> moves)
{
    Script script;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto [from, to] = moves[i];
        const Spot coupled{from, endCoupling(layout, state, from)};
        Script legs = lightRun(layout, state, engine, coupled);
        legs.push_back({coupled, layout.home, state, 1});
        state = *yard::move(state, from, to);
        engine = {to, endCoupling(layout, state, to)};
        legs.push_back({{to, layout.home}, engine.distance, state, 1});
        if (i + 1 == moves.size() && !yard::isSolved(state)) {
            legs.push_back({engine, layout.home, state});
        }
        share(legs, i == 0 ? moveSeconds : followingMoveSeconds);
        script.insert(script.end(), legs.begin(), legs.end());
    }
    if (yard::isSolved(state)) {
        script.push_back({engine, engine.distance, state, 0, signalSeconds});
        script.push_back(
            {engine, outOfSight(layout, state), state, yard::wagonCount(state), leavingSeconds});
    }
    return script;
}

Script arriving(const Layout& layout, const yard::State& state)
{
    const Spot coupled{yard::arrival, endCoupling(layout, state, yard::arrival)};
    return {{{yard::arrival, outOfSight(layout, state)},
             coupled.distance,
             state,
             static_cast<int>(state.arrival.size()),
             arrivingSeconds},
            {coupled, layout.home, state, 0, lightRunSeconds}};
}

Spot restingSpot(const Layout& layout, const yard::State& state, std::optional<yard::Track> picked)
{
    if (yard::isSolved(state)) {
        picked = yard::departure;
    }
    return picked ? Spot{*picked, endCoupling(layout, state, *picked)}
                  : Spot{yard::arrival, layout.home};
}

Leg gone(const Layout& layout, const yard::State& solved)
{
    const qreal far = outOfSight(layout, solved);
    return {{yard::departure, far}, far, solved, yard::wagonCount(solved)};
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
                    std::vector<Pose>(yard::wagonCount(leg.standing))};

    for (const yard::Track track : yard::tracksOf(leg.standing)) {
        const yard::Train& train = yard::wagonsOn(leg.standing, track);
        const auto size = static_cast<int>(train.size());
        const qreal shift = spot.distance - layout.couplingAt(track, size - 1);
        for (int place = 0; place < size; ++place) {
            const bool hauled = track == spot.track && place >= size - leg.hauled;
            picture.wagons[train[place] - 1] =
                layout.poseAt(track, layout.distanceOf(track, place) + (hauled ? shift : 0));
        }
    }
    return picture;
}

} // namespace scene
