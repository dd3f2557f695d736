#include "games/goods/rules/reason.h"

#include <algorithm>
#include <map>

namespace goods {
namespace {

using Kind = Reason::Kind;

// For each point of the line, how many of a track's wagons stay where they are from then on. It is
// 0 for a loop, whose wagons do not count from a buffer.
std::vector<int> stayingOn(const Yard& yard, const State& state, std::span<const Move> line,
                           int track)
{
    std::vector<int> counts{static_cast<int>(state.tracks[track - 1].size())};
    for (const Move each : line) {
        counts.push_back(counts.back() - (each.track == track ? each.taken : 0));
    }
    for (std::size_t i = line.size(); i > 0; --i) {
        counts[i - 1] = std::min(counts[i - 1], counts[i]);
    }
    return yard.tracks[track - 1].opens == Opens::Both ? std::vector<int>(counts.size()) : counts;
}

// The orders want every wagon of that letter.
bool isWanted(const Yard& yard, const State& state, Wagon wagon)
{
    const Train stock = stockOf(state);
    return std::ranges::count(stock, wagon) <= std::ranges::count(orderedIn(yard), wagon);
}

std::optional<Reason> whyNotFetch(const Yard& yard, const State& state, std::span<const Move> worse,
                                  std::span<const Move> best)
{
    const auto [track, taken] = worse.front();
    const Train& train = state.tracks[track - 1];
    const int left = static_cast<int>(train.size()) - taken;
    const int placed = std::min(settledOn(yard.tracks[track - 1], train),
                                stayingOn(yard, state, best, track).front());
    if (placed > left) {
        return Reason{Kind::WereInPlace, train.substr(left, placed - left), track};
    }
    const int more = best.front().track == track ? best.front().taken - taken : 0;
    if (more > 0 && stayingOn(yard, state, worse, track).front() <= left - more) {
        return Reason{Kind::LeavesBehind, train.substr(left - more, more), track};
    }
    return std::nullopt;
}

std::optional<Reason> whyNotLeave(const Yard& yard, const State& state, Move worse, Move best)
{
    const Track& track = yard.tracks[worse.track - 1];
    const Train& before = state.tracks[worse.track - 1];
    const Train after = shifted(yard, state, worse).tracks[worse.track - 1];
    // Those that the best move leaves there too make no difference.
    const std::size_t first =
        before.size() + (best.track == worse.track ? std::max(0, -best.taken) : 0);
    const auto settled = static_cast<std::size_t>(settledOn(track, after));
    if (first >= after.size()) {
        return std::nullopt;
    }
    for (std::size_t i = before.size(); i > settled; --i) {
        if (track.order != Order::None || isWanted(yard, state, before[i - 1])) {
            return Reason{Kind::ShutsIn, after.substr(first), worse.track, {before[i - 1]}};
        }
    }
    if (track.order != Order::None && settled < after.size()) {
        return Reason{Kind::DoesNotBelong, after.substr(std::max(first, settled)), worse.track};
    }
    return std::nullopt;
}

// The two moves go to one track, and differ in how many wagons the engine comes away with.
std::optional<Reason> whyNotSoMany(const Yard& yard, const State& state, Move worse, Move best)
{
    const int both = std::abs(best.taken);
    if (worse.track != best.track || worse.taken * best.taken <= 0 ||
        std::abs(worse.taken) <= both) {
        return std::nullopt;
    }
    Train cut = cutOf(yard, state, worse);
    cut = worse.taken > 0 ? cut.substr(both) : cut.substr(0, cut.size() - both);
    return Reason{worse.taken > 0 ? Kind::TakesTooMany : Kind::KeepsOn,
                  {cut.rbegin(), cut.rend()},
                  worse.track};
}

// By letter, how often the line fetches a wagon. Letters that several wagons have are left out.
std::map<Wagon, int> fetchesIn(const Yard& yard, State state, std::span<const Move> line)
{
    const Train stock = stockOf(state);
    std::map<Wagon, int> fetches;
    for (const Move each : line) {
        for (const Wagon wagon : each.taken > 0 ? cutOf(yard, state, each) : Train()) {
            fetches[wagon] += std::ranges::count(stock, wagon) == 1 ? 1 : 0;
        }
        state = shifted(yard, state, each);
    }
    return fetches;
}

// The work that the longer line does over again.
std::optional<Reason> extraWork(const Yard& yard, const State& state, std::span<const Move> worse,
                                std::span<const Move> best)
{
    std::map<Wagon, int> needed = fetchesIn(yard, state, best);
    std::map<Wagon, int> fetches = fetchesIn(yard, state, worse);
    for (const Wagon wagon : cutOf(yard, state, worse.front()) + stockOf(state)) {
        if (fetches[wagon] > std::max(1, needed[wagon])) {
            return Reason{Kind::Rehandles, {wagon}, 0, {}, fetches[wagon]};
        }
    }
    for (const Move each : worse) {
        const auto trips = std::ranges::count(worse, each.track, &Move::track);
        if (trips > std::ranges::count(best, each.track, &Move::track)) {
            return Reason{Kind::MoreTrips, {}, each.track, {}, static_cast<int>(trips)};
        }
    }
    return std::nullopt;
}

// The first wagons that the line puts in place for good, after at least so many moves.
std::optional<Reason> placingIn(const Yard& yard, const State& state, std::span<const Move> best,
                                int soonest)
{
    State now = state;
    for (int made = 1; made <= std::ssize(best); ++made) {
        const Move move = best[made - 1];
        now = shifted(yard, now, move);
        if (made >= soonest && move.taken < 0 && yard.tracks[move.track - 1].order != Order::None) {
            const std::vector<int> staying = stayingOn(yard, state, best, move.track);
            if (const int more = staying[made] - staying[made - 1]; more > 0) {
                return Reason{Kind::Places,
                              now.tracks[move.track - 1].substr(staying[made - 1], more),
                              move.track,
                              {},
                              made};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Reason> whyWorse(const Yard& yard, const State& state, std::span<const Move> worse,
                               std::span<const Move> best)
{
    if (worse.empty() || best.empty()) {
        return std::nullopt;
    }
    if (const Move played = worse.front();
        !played.runsRound() && yard.tracks[played.track - 1].opens != Opens::Both) {
        if (auto reason = played.taken > 0 ? whyNotFetch(yard, state, worse, best)
                                           : whyNotLeave(yard, state, played, best.front())) {
            return reason;
        }
    }
    if (auto reason = whyNotSoMany(yard, state, worse.front(), best.front())) {
        return reason;
    }
    if (worse.size() > 1 && worse[1] == reverseOf(worse.front())) {
        return Reason{Kind::TakenBack};
    }
    if (auto reason = extraWork(yard, state, worse, best);
        !reason || reason->kind == Kind::Rehandles) {
        return reason;
    }
    auto aim = whyGood(yard, state, best);
    const auto placedBy = [&](std::span<const Move> line) {
        return stayingOn(yard, state, line, aim->track)[aim->moves];
    };
    return aim && placedBy(worse) < placedBy(best) ? aim : extraWork(yard, state, worse, best);
}

std::optional<Reason> whyGood(const Yard& yard, const State& state, std::span<const Move> best)
{
    return placingIn(yard, state, best, 1);
}

Reason ideaOf(const Yard& yard, const State& state, std::span<const Move> best)
{
    for (int track = 1; track <= std::ssize(yard.tracks); ++track) {
        const Train& train = state.tracks[track - 1];
        const int staying = stayingOn(yard, state, best, track).front();
        const int settled = settledOn(yard.tracks[track - 1], train);
        if (staying < settled && yard.tracks[track - 1].opens != Opens::Both &&
            best.front().track != track) {
            return {Kind::Disturbs, train.substr(staying, settled - staying), track};
        }
    }
    // To name what is placed within two moves would be to name those moves.
    constexpr int soonest = 3;
    return placingIn(yard, state, best, soonest)
        .value_or(Reason{.kind = Kind::Remains, .moves = static_cast<int>(best.size())});
}

} // namespace goods
