#pragma once

#include "railway/cue.h"
#include "railway/layout.h"

#include <optional>
#include <span>

// What the engine does to show a change, as runs along the rails.
namespace railway {

// The longest a move may take, with the engine back in the headshunt.
inline constexpr qreal moveSeconds = 0.66;
// How long wagons sway after their buffers have met.
inline constexpr qreal joltSeconds = 0.24;

// Where the engine's centre is.
struct Spot {
    Track track{};
    qreal distance = 0;
};

struct Leg {
    Spot from;
    qreal to = 0;
    // Where the wagons stand meanwhile, but for the last `hauled` on this track: those are coupled.
    Lineup lineup;
    int hauled = 0;
    qreal seconds = 0;
    // What is heard as it starts and as it ends.
    Cue first = Cue::None;
    Cue last = Cue::None;
};

using Script = std::vector<Leg>;

struct Picture {
    Spot spot;
    Pose engine;
    // Wagon 1 first.
    std::vector<Pose> wagons;
};

// Shares the time among the legs that move. Long legs get more of it, though not in proportion, and
// so do those with a wagon. Before each run into another lane, the engine stands while the points
// are set. Only legs that add up to `runs` times the longest lane take all of `mostSeconds`.
void share(const Layout& layout, Script& legs, qreal mostSeconds, int runs);

// The engine runs light to `goal`.
Script lightRun(const Layout& layout, const Lineup& lineup, Spot engine, Spot goal);
// For each haul the engine runs in, draws the wagons out and pushes them into the other lane. Then
// it goes home, or takes away the train on the lane that is `leaving`.
Script shunting(const Layout& layout, Lineup lineup, Spot engine, std::span<const Haul> hauls,
                std::optional<Track> leaving);
// The engine pushes that lane's train into it.
Script arriving(const Layout& layout, const Lineup& lineup, Track track);

// The engine at rest: coupled to that lane's end wagon, or else at home.
Spot restingSpot(const Layout& layout, const Lineup& lineup, std::optional<Track> coupled);
// That lane's train, out of sight.
Leg gone(const Layout& layout, const Lineup& lineup, Track track);

qreal secondsOf(const Script& script);
// The leg under way at a time. The script must not be empty. `progress` is how far along it is.
const Leg& legAt(const Script& script, qreal seconds, qreal& progress);
Picture pictureOf(const Layout& layout, const Leg& leg, qreal progress);
// For the engine and then each wagon, how many of the others are behind it.
std::vector<int> depthsOf(const Picture& picture);
// Sways the wagons on the track of a leg, which ended with a contact so many seconds ago.
void jolt(const Layout& layout, const Leg& leg, qreal seconds, Picture& picture);

} // namespace railway
