#pragma once

#include "railway/choreography.h"
#include "scene/yard/layout.h"

// The railway's choreography, for the yard's own states and moves.
namespace scene {

using railway::moveSeconds;

struct Spot {
    yard::Track track = yard::arrival;
    qreal distance = 0;
};

struct Leg {
    Spot from;
    qreal to = 0;
    yard::State standing;
    int hauled = 0;
    qreal seconds = 0;
};

using Script = std::vector<Leg>;

struct Picture {
    Spot spot;
    Pose engine;
    std::vector<Pose> wagons;
};

Script lightRun(const Layout& layout, const yard::State& state, Spot engine, Spot goal);
Script shunting(const Layout& layout, yard::State state, Spot engine,
                std::span<const yard::Move> moves);
Script arriving(const Layout& layout, const yard::State& state);
Spot restingSpot(const Layout& layout, const yard::State& state, std::optional<yard::Track> picked);
Leg gone(const Layout& layout, const yard::State& solved);

qreal secondsOf(const Script& script);
const Leg& legAt(const Script& script, qreal seconds, qreal& progress);
Picture pictureOf(const Layout& layout, const Leg& leg, qreal progress);

} // namespace scene
