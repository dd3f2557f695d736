#include "games/goods/rules/rules.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace goods {
namespace {

// The engine at the far end meets a loop's wagons in the other order.
void turnToEngine(Train& train, const Track& track, End end)
{
    if (track.opens == Opens::Both && end == End::Far) {
        std::reverse(train.begin(), train.end());
    }
}

// The track's wagons and the engine's as one train, with the engine's neighbour last.
Train joined(const Yard& yard, const State& state, int track)
{
    Train train = state.tracks[track - 1];
    turnToEngine(train, yard.tracks[track - 1], state.end);
    return train + state.held;
}

} // namespace

End otherEnd(End end)
{
    return end == End::Near ? End::Far : End::Near;
}

bool isLong(Wagon wagon)
{
    return wagon == 'L' || wagon == 'M';
}

bool isTanker(Wagon wagon)
{
    return wagon == 'T' || wagon == 'U';
}

int placesOf(std::string_view train)
{
    return static_cast<int>(std::ssize(train) + std::count_if(train.begin(), train.end(), isLong));
}

bool opensTo(const Track& track, End end)
{
    return track.opens != (end == End::Near ? Opens::Far : Opens::Near);
}

Train stockOf(const State& state)
{
    Train stock = state.held;
    for (const Train& train : state.tracks) {
        stock += train;
    }
    std::sort(stock.begin(), stock.end());
    return stock;
}

Train orderedIn(const Yard& yard)
{
    Train ordered;
    for (const Track& track : yard.tracks) {
        ordered += track.wanted;
    }
    return ordered + yard.train.wanted;
}

Train coupledAt(const Yard& yard, const State& state, int track)
{
    if (track == 0) {
        return state.held;
    }
    const Track& its = yard.tracks[track - 1];
    const Train train = joined(yard, state, track);
    const bool couples = opensTo(its, state.end) && !train.empty() && !isTanker(train.back()) &&
                         placesOf(train) >= its.shed;
    return couples ? train : Train();
}

std::optional<Refusal> refusalOf(const Yard& yard, const State& state, Move move)
{
    if (move.runsRound()) {
        if (yard.farHeadshunt == 0) {
            return Refusal::NoFarEnd;
        }
        return state.held.empty() ? std::nullopt : std::optional(Refusal::NotAlone);
    }
    if (move.track < 1 || move.track > std::ssize(yard.tracks)) {
        return Refusal::UnknownTrack;
    }
    const Track& track = yard.tracks[move.track - 1];
    if (!opensTo(track, state.end)) {
        return Refusal::WrongEnd;
    }
    const Train train = joined(yard, state, move.track);
    const auto kept = std::ssize(state.tracks[move.track - 1]) - move.taken;
    if (move.taken == 0 || kept < 0 || kept > std::ssize(train)) {
        return Refusal::TooFewWagons;
    }
    if (isTanker(train.back())) {
        return Refusal::TankerByEngine;
    }
    if (placesOf(train) < track.shed) {
        return Refusal::Shed;
    }
    if (placesOf(std::string_view(train).substr(0, kept)) > track.places) {
        return Refusal::TrackFull;
    }
    if (placesOf(std::string_view(train).substr(kept)) > yard.headshuntAt(state.end)) {
        return Refusal::HeadshuntFull;
    }
    return std::nullopt;
}

core::Result<State, Refusal> move(const Yard& yard, const State& state, Move move)
{
    if (const auto refusal = refusalOf(yard, state, move)) {
        return *refusal;
    }
    return shifted(yard, state, move);
}

core::Result<State, Refusal> moveAll(const Yard& yard, State state, std::span<const Move> moves)
{
    for (const Move each : moves) {
        if (const auto refusal = refusalOf(yard, state, each)) {
            return *refusal;
        }
        state = shifted(yard, std::move(state), each);
    }
    return state;
}

State shifted(const Yard& yard, State state, Move move)
{
    ++state.count;
    if (move.runsRound()) {
        state.end = otherEnd(state.end);
        return state;
    }
    const Train train = joined(yard, state, move.track);
    Train& standing = state.tracks[move.track - 1];
    const auto kept = std::ssize(standing) - move.taken;
    standing = train.substr(0, kept);
    turnToEngine(standing, yard.tracks[move.track - 1], state.end);
    state.held = train.substr(kept);
    return state;
}

Move reverseOf(Move move)
{
    return {move.track, -move.taken};
}

std::vector<Move> legalMoves(const Yard& yard, const State& state)
{
    std::vector<Move> moves{runRound};
    for (int track = 1; track <= std::ssize(yard.tracks); ++track) {
        for (auto taken = -std::ssize(state.held); taken <= std::ssize(state.tracks[track - 1]);
             ++taken) {
            moves.push_back({track, static_cast<int>(taken)});
        }
    }
    std::erase_if(moves, [&](Move each) { return refusalOf(yard, state, each).has_value(); });
    return moves;
}

Train cutOf(const Yard& yard, const State& state, Move move)
{
    if (move.runsRound()) {
        return {};
    }
    const auto standing = std::ssize(state.tracks[move.track - 1]);
    const Train cut = joined(yard, state, move.track)
                          .substr(std::min(standing, standing - move.taken), std::abs(move.taken));
    return {cut.rbegin(), cut.rend()};
}

int settledOn(const Track& track, std::string_view train)
{
    Train missing = track.wanted;
    int settled = 0;
    for (const Wagon wagon : train) {
        const auto place = missing.find(wagon);
        if (place == Train::npos || (track.order == Order::InSequence && place > 0)) {
            break;
        }
        missing.erase(place, 1);
        ++settled;
    }
    return settled;
}

bool isMet(const Track& track, std::string_view train)
{
    return track.order == Order::None ||
           (train.size() == track.wanted.size() && settledOn(track, train) == std::ssize(train));
}

std::optional<int> madeUpAt(const Yard& yard, const State& state)
{
    const auto& [wanted, only] = yard.train;
    for (int track = 0; !wanted.empty() && track <= std::ssize(yard.tracks); ++track) {
        if ((only == 0 || only == track) && coupledAt(yard, state, track) == wanted) {
            return track;
        }
    }
    return std::nullopt;
}

bool isDone(const Yard& yard, const State& state)
{
    return (yard.train.wanted.empty() || madeUpAt(yard, state)) &&
           std::equal(yard.tracks.begin(), yard.tracks.end(), state.tracks.begin(),
                      state.tracks.end(), isMet);
}

std::string_view nameOf(Refusal refusal)
{
    constexpr std::array names{"unknown-track",    "wrong-end",  "too-few-wagons",
                               "tanker-by-engine", "shed",       "track-full",
                               "headshunt-full",   "no-far-end", "not-alone"};
    return names.at(static_cast<std::size_t>(refusal));
}

} // namespace goods
