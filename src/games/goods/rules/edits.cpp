#include "games/goods/rules/edits.h"

#include <algorithm>

namespace goods::edits {
namespace {

Train& wagonsIn(State& state, int track)
{
    return track == Spot::engine ? state.held : state.tracks[track - 1];
}

Train& orderIn(Yard& yard, int track)
{
    return track == Spot::engine ? yard.train.wanted : yard.tracks[track - 1].wanted;
}

int placesAt(const Yard& yard, const State& state, int track)
{
    return track == Spot::engine ? yard.headshuntAt(state.end) : yard.tracks[track - 1].places;
}

Wagon takeOut(Train& train, int index)
{
    const Wagon wagon = train[index];
    train.erase(index, 1);
    return wagon;
}

void putIn(Train& train, int index, Wagon wagon)
{
    train.insert(std::min<std::size_t>(std::max(0, index), train.size()), 1, wagon);
}

// An order that has lost its last wagon is none, and does not want its track empty.
void dropIfSpent(Yard& yard, int track)
{
    if (orderOf(yard, track).empty() && track == Spot::engine) {
        yard.train = {};
    } else if (orderOf(yard, track).empty()) {
        yard.tracks[track - 1].order = Order::None;
    }
}

bool growToFit(Job& job)
{
    for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
        Track& track = job.yard.tracks[i];
        track.places =
            std::max({track.places, placesOf(track.wanted), placesOf(job.start.tracks[i])});
        if (track.places > maxPlaces) {
            return false;
        }
    }
    return placesOf(job.start.held) <= job.yard.headshuntAt(job.start.end);
}

} // namespace

const Train& wagonsOn(const State& state, int track)
{
    return track == Spot::engine ? state.held : state.tracks[track - 1];
}

const Train& orderOf(const Yard& yard, int track)
{
    return track == Spot::engine ? yard.train.wanted : yard.tracks[track - 1].wanted;
}

Spot orderFor(const Job& job, Spot wagon)
{
    const Wagon letter = wagonsOn(job.start, wagon.track)[wagon.index];
    auto earlier =
        std::ranges::count(wagonsOn(job.start, wagon.track).substr(0, wagon.index), letter);
    for (int track = 0; track < wagon.track; ++track) {
        earlier += std::ranges::count(wagonsOn(job.start, track), letter);
    }
    for (int track = 0; track <= std::ssize(job.yard.tracks); ++track) {
        const Train& order = orderOf(job.yard, track);
        for (int index = 0; index < std::ssize(order); ++index) {
            if (order[index] == letter && earlier-- == 0) {
                return {track, index};
            }
        }
    }
    return {};
}

Train unordered(const Job& job)
{
    Train rest = stockOf(job.start);
    for (const Wagon wagon : orderedIn(job.yard)) {
        rest.erase(std::min(rest.find(wagon), rest.size()), 1);
    }
    return rest;
}

std::optional<Wagon> freeLetter(const Job& job, bool isLong, bool isTanker)
{
    // I and O would look like digits.
    const std::string_view letters = isLong ? "LM" : isTanker ? "TU" : "ABCDEFGHJKNPQRSVWYZ";
    const std::size_t free = letters.find_first_not_of(stockOf(job.start) + orderedIn(job.yard));
    return free == std::string_view::npos ? std::nullopt : std::optional(letters[free]);
}

std::optional<State> movingWagon(const Yard& yard, State state, Spot from, Spot to)
{
    Train& source = wagonsIn(state, from.track);
    Train& target = wagonsIn(state, to.track);
    if (from.track == to.track ||
        placesOf(target + source[from.index]) <= placesAt(yard, state, to.track)) {
        putIn(target, to.index, takeOut(source, from.index));
    } else if (!target.empty()) {
        std::swap(source[from.index],
                  target[std::clamp<int>(to.index, 0, static_cast<int>(target.size()) - 1)]);
    } else {
        return std::nullopt;
    }
    const bool fits = placesOf(source) <= placesAt(yard, state, from.track) &&
                      placesOf(target) <= placesAt(yard, state, to.track);
    return fits && (state.held.empty() || !isTanker(state.held.back())) ? std::optional(state)
                                                                        : std::nullopt;
}

std::optional<State> movingEngine(const Yard& yard, State state, End end)
{
    state.end = end;
    return std::max(1, placesOf(state.held)) <= yard.headshuntAt(end) ? std::optional(state)
                                                                      : std::nullopt;
}

std::optional<Job> movingOrder(Job job, Spot from, Spot to)
{
    Yard& yard = job.yard;
    to.track = to.track > 0 && to.track == yard.train.track ? Spot::engine : to.track;
    const Wagon wagon = from.track == Spot::nowhere
                            ? unordered(job)[from.index]
                            : takeOut(orderIn(yard, from.track), from.index);
    if (to.track != Spot::nowhere) {
        putIn(orderIn(yard, to.track), to.index, wagon);
    }
    if (to.track > 0) {
        Track& track = yard.tracks[to.track - 1];
        track.order = track.order == Order::None ? Order::InSequence : track.order;
        if (placesOf(track.wanted) > track.places) {
            return std::nullopt;
        }
    }
    if (from.track != Spot::nowhere) {
        dropIfSpent(yard, from.track);
    }
    return job;
}

std::optional<Job> addingWagon(Job job, int track, Wagon wagon)
{
    const int tracks = static_cast<int>(job.yard.tracks.size());
    for (int i = 0; i < tracks && stockOf(job.start).size() < maxWagons; ++i) {
        const int next = (std::max(0, track - 1) + i) % tracks;
        if (placesOf(job.start.tracks[next] + wagon) <= job.yard.tracks[next].places) {
            job.start.tracks[next] += wagon;
            return job;
        }
    }
    return std::nullopt;
}

Job removingWagon(Job job, Spot wagon)
{
    if (const Spot order = orderFor(job, wagon); order.track != Spot::nowhere) {
        takeOut(orderIn(job.yard, order.track), order.index);
        dropIfSpent(job.yard, order.track);
    }
    takeOut(wagonsIn(job.start, wagon.track), wagon.index);
    return job;
}

std::optional<Job> relettering(Job job, Spot wagon, Wagon letter)
{
    if (const Spot order = orderFor(job, wagon); order.track != Spot::nowhere) {
        orderIn(job.yard, order.track)[order.index] = letter;
    }
    wagonsIn(job.start, wagon.track)[wagon.index] = letter;
    return growToFit(job) ? std::optional(job) : std::nullopt;
}

std::optional<Job> removingTrack(Job job, int track)
{
    const Train wagons = job.start.tracks[track - 1];
    job.start.tracks.erase(job.start.tracks.begin() + track - 1);
    job.yard.tracks.erase(job.yard.tracks.begin() + track - 1);
    int& trainAt = job.yard.train.track;
    trainAt = trainAt == track ? 0 : trainAt - (trainAt > track ? 1 : 0);
    std::optional<Job> rest = job.yard.tracks.empty() ? std::nullopt : std::optional(job);
    for (const Wagon wagon : wagons) {
        rest = rest ? addingWagon(*rest, 1, wagon) : rest;
    }
    return rest;
}

Job toldApart(Job job)
{
    for (int track = 0; track <= std::ssize(job.yard.tracks); ++track) {
        for (int index = 0; index < std::ssize(wagonsOn(job.start, track)); ++index) {
            const Wagon wagon = wagonsOn(job.start, track)[index];
            const auto free = freeLetter(job, isLong(wagon), isTanker(wagon));
            if (free && (wagon == 'X' || std::ranges::count(stockOf(job.start), wagon) > 1)) {
                job = relettering(job, {track, index}, *free).value_or(job);
            }
        }
    }
    return job;
}

} // namespace goods::edits
