#include "games/goods/rules/gestures.h"

namespace goods {
namespace {

bool isMetFromItsHead(const Yard& yard, const State& state, int track)
{
    return yard.tracks[track - 1].opens == Opens::Both && state.end == End::Far;
}

// Empty bays count from the one furthest from the engine. From the far end, that is a loop's last.
int turnedAsMet(const Yard& yard, const State& state, int track, int emptyBay)
{
    const int lastBay = yard.tracks[track - 1].places - 1;
    return isMetFromItsHead(yard, state, track) && emptyBay >= 0
               ? placesOf(state.tracks[track - 1]) + lastBay - emptyBay
               : emptyBay;
}

} // namespace

int wagonOnBay(std::string_view train, int bay)
{
    for (int i = 0; bay >= 0 && i < std::ssize(train); ++i) {
        if (bay < placesOf(train.substr(0, i + 1))) {
            return i;
        }
    }
    return -1;
}

Move moveAt(const Yard& yard, const State& state, int track, int bay)
{
    const Train& train = state.tracks[track - 1];
    if (const int wagon = wagonOnBay(train, bay); wagon >= 0) {
        const auto count = static_cast<int>(train.size());
        return {track, isMetFromItsHead(yard, state, track) ? wagon + 1 : count - wagon};
    }
    const int last = wagonOnBay(state.held, turnedAsMet(yard, state, track, bay) - placesOf(train));
    return {track, last >= 0 ? -(last + 1) : -std::max(1, static_cast<int>(state.held.size()))};
}

std::vector<Move> carrying(const Yard& yard, const State& state, int track, int bay, int to)
{
    const Move fetch = moveAt(yard, state, track, bay);
    return {fetch, {to, -fetch.taken}};
}

Move leaving(const State& state, int bay, int to)
{
    const Train fromEngine(state.held.rbegin(), state.held.rend());
    return {to, wagonOnBay(fromEngine, bay) - static_cast<int>(fromEngine.size())};
}

int bayOf(const Yard& yard, const State& state, Move move)
{
    const std::string_view train = state.tracks[move.track - 1];
    if (move.taken < 0) {
        const int left = placesOf(std::string_view(state.held).substr(0, -move.taken));
        return turnedAsMet(yard, state, move.track, placesOf(train) + left - 1);
    }
    const auto wagon =
        isMetFromItsHead(yard, state, move.track) ? move.taken - 1 : std::ssize(train) - move.taken;
    return placesOf(train.substr(0, wagon));
}

} // namespace goods
