#include "scene/yard/choreography.h"

namespace scene {
namespace {

using yard_rails::standingOf;

railway::Leg general(const Leg& leg)
{
    return {{leg.from.track, leg.from.distance},
            leg.to,
            standingOf(leg.standing),
            leg.hauled,
            leg.seconds};
}

railway::Script general(const Script& script)
{
    railway::Script legs;
    for (const Leg& leg : script) {
        legs.push_back(general(leg));
    }
    return legs;
}

// The next move is made wherever the wagons stand anew.
Script ofYard(const railway::Script& legs, yard::State state,
              std::span<const yard::Move> moves = {})
{
    Script script;
    for (const railway::Leg& leg : legs) {
        if (leg.standing != standingOf(state)) {
            state = *yard::move(state, moves.front().from, moves.front().to);
            moves = moves.subspan(1);
        }
        script.push_back(
            {{leg.from.track, leg.from.distance}, leg.to, state, leg.hauled, leg.seconds});
    }
    return script;
}

} // namespace

Script lightRun(const Layout& layout, const yard::State& state, Spot engine, Spot goal)
{
    return ofYard(railway::lightRun(layout, standingOf(state), {engine.track, engine.distance},
                                    {goal.track, goal.distance}),
                  state);
}

Script shunting(const Layout& layout, yard::State state, Spot engine,
                std::span<const yard::Move> moves)
{
    const railway::Script legs = railway::shunting(
        layout, standingOf(state), {engine.track, engine.distance}, yard_rails::haulsOf(moves),
        yard_rails::leavingOf(*yard::moveAll(state, moves)));
    return ofYard(legs, std::move(state), moves);
}

Script arriving(const Layout& layout, const yard::State& state)
{
    return ofYard(railway::arriving(layout, standingOf(state), yard::arrival), state);
}

Spot restingSpot(const Layout& layout, const yard::State& state, std::optional<yard::Track> picked)
{
    const auto [track, distance] = railway::restingSpot(
        layout, standingOf(state), yard::isSolved(state) ? yard::departure : picked);
    return {track, distance};
}

Leg gone(const Layout& layout, const yard::State& solved)
{
    return ofYard({railway::gone(layout, standingOf(solved), yard::departure)}, solved).front();
}

qreal secondsOf(const Script& script)
{
    return railway::secondsOf(general(script));
}

const Leg& legAt(const Script& script, qreal seconds, qreal& progress)
{
    const railway::Script legs = general(script);
    return script[&railway::legAt(legs, seconds, progress) - legs.data()];
}

Picture pictureOf(const Layout& layout, const Leg& leg, qreal progress)
{
    const auto [spot, engine, wagons] = railway::pictureOf(layout, general(leg), progress);
    return {{spot.track, spot.distance}, engine, wagons};
}

} // namespace scene
