#pragma once

#include "core/result.h"
#include "core/track.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace yard {

inline constexpr int maxWagons = 20;
inline constexpr int maxSidings = 5;
inline constexpr int maxCapacity = 9;

using Wagon = int;
// From the far end to the end wagon.
using Train = std::vector<Wagon>;

// A track by its name: 'A', '1', '2', ... or 'D'. A yard need not have a track of that name.
using Track = core::Track;

inline constexpr Track arrival{'A'};
inline constexpr Track departure{'D'};

// Sidings count from 1.
constexpr Track siding(int number)
{
    return {static_cast<char>('0' + number)};
}

struct Move {
    Track from;
    Track to;

    bool operator==(const Move&) const = default;
};

struct Siding {
    int capacity = 0;
    Train wagons;

    bool operator==(const Siding&) const = default;
};

struct State {
    Train arrival;
    std::vector<Siding> sidings;
    Train departure;
    int count = 0;

    bool operator==(const State&) const = default;
};

// In the order in which they are checked.
enum class Refusal : std::uint8_t { UnknownTrack, SameTrack, EmptyTrack, SidingFull, OutOfOrder };

State freshYard(const std::vector<int>& capacities, Train train);

// Shifts the end wagon of `from` on to `to` and counts one move.
core::Result<State, Refusal> move(const State& state, Track from, Track to);
// What move() would refuse with, if anything.
std::optional<Refusal> refusalOf(const State& state, Track from, Track to);
// All of the moves, or the first refusal.
core::Result<State, Refusal> moveAll(State state, std::span<const Move> moves);

bool isSolved(const State& state);
int wagonCount(const State& state);
// The wagon that the departure track takes next.
Wagon dueWagon(const State& state);
// The move that sends the due wagon off, if it stands at an end.
std::optional<Move> dueMove(const State& state);

// Arrival, the sidings, departure.
std::vector<Track> tracksOf(const State& state);
bool hasTrack(const State& state, Track track);
// Empty for a track that the yard does not have.
const Train& wagonsOn(const State& state, Track track);
// Arrival and departure have a place for every wagon.
int capacityOf(const State& state, Track track);
// The wagon must be in the yard.
Track trackOf(const State& state, Wagon wagon);

// Such as "siding-full".
std::string_view nameOf(Refusal refusal);

} // namespace yard
