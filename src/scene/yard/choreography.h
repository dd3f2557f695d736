#pragma once

#include "scene/yard/layout.h"

#include <span>

// What the engine does to show a change, as runs along the rails.
namespace scene {

// The longest a move may take, with the engine back in the headshunt.
inline constexpr qreal moveSeconds = 0.66;

// Where the engine's centre is.
struct Spot {
    yard::Track track = yard::arrival;
    qreal distance = 0;
};

struct Leg {
    Spot from;
    qreal to = 0;
    // Where the wagons stand meanwhile, but for the last `hauled` on this track: those are coupled.
    yard::State standing;
    int hauled = 0;
    qreal seconds = 0;
};

using Script = std::vector<Leg>;

struct Picture {
    Spot spot;
    Pose engine;
    // Wagon 1 first.
    std::vector<Pose> wagons;
};

// The engine runs light to `goal`.
Script lightRun(const Layout& layout, const yard::State& state, Spot engine, Spot goal);
// For each move the engine runs in, draws the wagon out and pushes it into the other track. Then it
// goes home, or leaves with the train if the yard is solved.
Script shunting(const Layout& layout, yard::State state, Spot engine,
                std::span<const yard::Move> moves);
// The engine pushes a new train into the arrival track.
Script arriving(const Layout& layout, const yard::State& state);

// The engine at rest: coupled to the picked track's end wagon, or else at home.
Spot restingSpot(const Layout& layout, const yard::State& state, std::optional<yard::Track> picked);
// The solved train, out of sight.
Leg gone(const Layout& layout, const yard::State& solved);

qreal secondsOf(const Script& script);
// The leg under way at a time. The script must not be empty. `progress` is how far along it is.
const Leg& legAt(const Script& script, qreal seconds, qreal& progress);
Picture pictureOf(const Layout& layout, const Leg& leg, qreal progress);

} // namespace scene
