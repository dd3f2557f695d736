#include "games/yard/rules/rules.h"

#include <algorithm>
#include <array>

namespace yard {
namespace {

bool isSidingOf(const State& state, Track track)
{
    return track.name >= '1' && track.name - '1' < std::ssize(state.sidings);
}

template <typename AnyState>
auto& trainOf(AnyState& state, Track track)
{
    if (isSidingOf(state, track)) {
        return state.sidings[track.name - '1'].wagons;
    }
    return track == arrival ? state.arrival : state.departure;
}

void shift(State& state, Move move)
{
    trainOf(state, move.to).push_back(trainOf(state, move.from).back());
    trainOf(state, move.from).pop_back();
    ++state.count;
}

} // namespace

State freshYard(const std::vector<int>& capacities, Train train)
{
    State state;
    state.arrival = std::move(train);
    for (const int capacity : capacities) {
        state.sidings.push_back({capacity, {}});
    }
    return state;
}

std::optional<Refusal> refusalOf(const State& state, Track from, Track to)
{
    if (!hasTrack(state, from) || !hasTrack(state, to)) {
        return Refusal::UnknownTrack;
    }
    if (from == to) {
        return Refusal::SameTrack;
    }
    if (wagonsOn(state, from).empty()) {
        return Refusal::EmptyTrack;
    }
    if (isSidingOf(state, to) && std::ssize(wagonsOn(state, to)) >= capacityOf(state, to)) {
        return Refusal::SidingFull;
    }
    if (to == departure && wagonsOn(state, from).back() != dueWagon(state)) {
        return Refusal::OutOfOrder;
    }
    return std::nullopt;
}

core::Result<State, Refusal> move(const State& state, Track from, Track to)
{
    return moveAll(state, std::array{Move{from, to}});
}

core::Result<State, Refusal> moveAll(State state, std::span<const Move> moves)
{
    for (const Move next : moves) {
        if (const auto refusal = refusalOf(state, next.from, next.to)) {
            return *refusal;
        }
        shift(state, next);
    }
    return state;
}

bool isSolved(const State& state)
{
    return std::ssize(state.departure) == wagonCount(state);
}

int wagonCount(const State& state)
{
    std::size_t wagons = state.arrival.size() + state.departure.size();
    for (const Siding& each : state.sidings) {
        wagons += each.wagons.size();
    }
    return static_cast<int>(wagons);
}

Wagon dueWagon(const State& state)
{
    return static_cast<Wagon>(state.departure.size()) + 1;
}

std::optional<Move> dueMove(const State& state)
{
    for (const Track track : tracksOf(state)) {
        if (!refusalOf(state, track, departure)) {
            return Move{track, departure};
        }
    }
    return std::nullopt;
}

std::vector<Track> tracksOf(const State& state)
{
    std::vector<Track> tracks{arrival};
    for (int number = 1; number <= std::ssize(state.sidings); ++number) {
        tracks.push_back(siding(number));
    }
    tracks.push_back(departure);
    return tracks;
}

bool hasTrack(const State& state, Track track)
{
    return track == arrival || track == departure || isSidingOf(state, track);
}

const Train& wagonsOn(const State& state, Track track)
{
    static const Train none;
    return hasTrack(state, track) ? trainOf(state, track) : none;
}

int capacityOf(const State& state, Track track)
{
    if (isSidingOf(state, track)) {
        return state.sidings[track.name - '1'].capacity;
    }
    return hasTrack(state, track) ? wagonCount(state) : 0;
}

Track trackOf(const State& state, Wagon wagon)
{
    for (const Track track : tracksOf(state)) {
        const Train& train = wagonsOn(state, track);
        if (std::find(train.begin(), train.end(), wagon) != train.end()) {
            return track;
        }
    }
    return {};
}

std::string_view nameOf(Refusal refusal)
{
    constexpr std::array<std::string_view, 5> names{"unknown-track", "same-track", "empty-track",
                                                    "siding-full", "out-of-order"};
    return names.at(static_cast<std::size_t>(refusal));
}

} // namespace yard
