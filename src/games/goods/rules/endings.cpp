#include "games/goods/rules/endings.h"

namespace goods {
namespace {

// The first so many of the train's wagons stand on that track, and the engine has the rest.
std::optional<Ending> endingWith(const Yard& yard, End end, int track, std::size_t standing)
{
    const Train& train = yard.train.wanted;
    State state{std::vector<Train>(yard.tracks.size()), train, end};
    Ending ending{yard.tracks, end};
    if (track > 0) {
        state = shifted(yard, state, {track, -static_cast<int>(standing)});
        Track& its = ending.tracks[track - 1];
        if (!isMet(its, state.tracks[track - 1]) ||
            placesOf(state.tracks[track - 1]) > its.places) {
            return std::nullopt;
        }
        its.order = Order::InSequence;
        its.wanted = state.tracks[track - 1];
    }
    ending.held = state.held;
    const bool stands = yard.headshuntAt(end) > 0 &&
                        placesOf(state.held) <= yard.headshuntAt(end) && !isTanker(train.back()) &&
                        coupledAt(yard, state, track) == train;
    return stands ? std::optional(ending) : std::nullopt;
}

} // namespace

Train Ending::wagons() const
{
    return orderedIn({.tracks = tracks}) + held.value_or(Train());
}

std::vector<Ending> endingsOf(const Yard& yard)
{
    const auto& [train, only] = yard.train;
    if (train.empty()) {
        return {{yard.tracks}};
    }
    std::vector<Ending> endings;
    for (const End end : {End::Near, End::Far}) {
        for (int track = only; track <= (only > 0 ? only : std::ssize(yard.tracks)); ++track) {
            // Where any track will do, a train that is all on the engine is that of track 0.
            for (std::size_t standing = track == only ? 0 : 1;
                 standing <= (track > 0 ? train.size() : 0); ++standing) {
                if (auto ending = endingWith(yard, end, track, standing)) {
                    endings.push_back(std::move(*ending));
                }
            }
        }
    }
    return endings;
}

} // namespace goods
