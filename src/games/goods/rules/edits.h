#pragma once

#include "games/goods/rules/rules.h"

// What a hand does to a job on the bench. Each gives nothing if there is no room for it.
namespace goods::edits {

// A place among the wagons of a track, or among those of its order.
struct Spot {
    // Beside the tracks, which count from 1: the engine's wagons, or the order for a train.
    static constexpr int engine = 0;
    static constexpr int nowhere = -1;

    int track = nowhere;
    // As the wagons are listed. Past the last is after it.
    int index = 0;

    bool operator==(const Spot&) const = default;
};

const Train& wagonsOn(const State& state, int track);
const Train& orderOf(const Yard& yard, int track);
// Where the order for that wagon is. Wagons of one letter take the orders for it in turn.
Spot orderFor(const Job& job, Spot wagon);
// The wagons that no order names, in the order of the alphabet.
Train unordered(const Job& job);
// The first letter that the job does not use for a wagon of that sort, if there is one.
std::optional<Wagon> freeLetter(const Job& job, bool isLong, bool isTanker);

// On a full track, it changes places with the wagon that stands there.
std::optional<State> movingWagon(const Yard& yard, State state, Spot from, Spot to);
std::optional<State> movingEngine(const Yard& yard, State state, End end);
// From nowhere, it orders that wagon of `unordered`; and to nowhere, it drops the order.
std::optional<Job> movingOrder(Job job, Spot from, Spot to);
// On that track, or else on the first that has room.
std::optional<Job> addingWagon(Job job, int track, Wagon wagon);
// Its order goes with it.
Job removingWagon(Job job, Spot wagon);
// Its order follows, and its track and its order's grow if they must.
std::optional<Job> relettering(Job job, Spot wagon, Wagon letter);
// Its wagons go to other tracks.
std::optional<Job> removingTrack(Job job, int track);
// As far as there are letters, no two wagons have the same.
Job toldApart(Job job);

} // namespace goods::edits
