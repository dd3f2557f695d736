#include "support/jobs.h"

#include <stdexcept>
#include <unordered_set>

namespace support {
namespace {

std::string keyOf(const goods::State& state)
{
    std::string key = state.end == goods::End::Near ? "n" : "f";
    for (const goods::Train& train : state.tracks) {
        key += train + '/';
    }
    return key + state.held;
}

// In the order of their distances, which their counts give. It ends with the first that is wanted.
template <typename Wanted>
std::vector<goods::State> explore(const goods::Yard& yard, goods::State start, Wanted isWanted)
{
    start.count = 0;
    std::vector<goods::State> states{start};
    std::unordered_set<std::string> seen{keyOf(start)};
    for (std::size_t i = 0; i < states.size() && !isWanted(states.back()); ++i) {
        for (const goods::Move move : goods::legalMoves(yard, states[i])) {
            goods::State next = goods::shifted(yard, states[i], move);
            if (!isWanted(states.back()) && seen.insert(keyOf(next)).second) {
                states.push_back(std::move(next));
            }
        }
    }
    return states;
}

// Puts the wagon on a random one of the trains that has room for it.
void place(core::Random& random, const goods::Yard& yard, std::vector<goods::Train>& trains,
           char wagon)
{
    const auto first = static_cast<std::size_t>(random.below(static_cast<int>(trains.size())));
    for (std::size_t i = 0; i < trains.size(); ++i) {
        const std::size_t track = (first + i) % trains.size();
        if (goods::placesOf(trains[track] + wagon) <= yard.tracks[track].places) {
            trains[track] += wagon;
            return;
        }
    }
}

} // namespace

goods::Job jobOf(std::string_view code)
{
    const auto job = goods::readCode(code);
    if (!job) {
        throw std::invalid_argument("bad code: " + std::string(code));
    }
    return *job;
}

std::vector<goods::Move> goodsMoves(std::string_view names)
{
    const auto moves = goods::readMoves(names);
    if (!moves) {
        throw std::invalid_argument("bad moves: " + std::string(names));
    }
    return *moves;
}

goods::State after(const goods::Job& job, std::string_view moves)
{
    return *goods::moveAll(job.yard, job.start, goodsMoves(moves));
}

goods::Job randomJob(core::Random& random, int wagons)
{
    goods::Job job{{1 + random.below(4), random.below(2) * (1 + random.below(3))}};
    const int tracks = std::min(goods::maxTracks, 2 + random.below(2 + wagons / 3));
    for (int i = 0; i < tracks; ++i) {
        goods::Track track{2 + random.below(1 + wagons / 2)};
        track.opens = static_cast<goods::Opens>(job.yard.farHeadshunt > 0 ? random.below(3) : 0);
        track.shed = track.opens == goods::Opens::Near && random.below(4) == 0
                         ? 1 + random.below(track.places)
                         : 0;
        job.yard.tracks.push_back(track);
    }
    job.start.tracks.resize(tracks);
    constexpr std::string_view letters = "AABBCDEFXXLMTU";
    for (int i = 0; i < wagons; ++i) {
        place(random, job.yard, job.start.tracks, letters[random.below(letters.size())]);
    }
    const goods::Train stock = goods::stockOf(job.start);
    std::vector<char> shuffled(stock.begin(), stock.end());
    random.shuffle(shuffled);
    std::vector<goods::Train> orders(tracks);
    for (const char wagon : shuffled) {
        place(random, job.yard, orders, wagon);
    }
    for (int i = 0; i < tracks; ++i) {
        goods::Track& track = job.yard.tracks[i];
        track.order = static_cast<goods::Order>(i == 0 ? 1 + random.below(2) : random.below(3));
        track.wanted = track.order == goods::Order::None ? "" : orders[i];
    }
    return job;
}

goods::State wander(core::Random& random, const goods::Yard& yard, goods::State state, int moves)
{
    for (int i = 0; i < moves; ++i) {
        if (const auto legal = goods::legalMoves(yard, state); !legal.empty()) {
            state =
                goods::shifted(yard, state, legal[random.below(static_cast<int>(legal.size()))]);
        }
    }
    return state;
}

std::optional<int> fewestMoves(const goods::Yard& yard, const goods::State& state)
{
    const auto isDone = [&](const goods::State& each) { return goods::isDone(yard, each); };
    const goods::State last = explore(yard, state, isDone).back();
    return isDone(last) ? std::optional(last.count) : std::nullopt;
}

std::vector<goods::State> reachable(const goods::Job& job)
{
    return explore(job.yard, job.start, [](const goods::State&) { return false; });
}

} // namespace support
