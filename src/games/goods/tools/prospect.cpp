#include "games/goods/tools/prospect.h"

#include "games/goods/rules/solver.h"

#include <algorithm>
#include <array>

namespace goods::appraisal {
namespace {

constexpr std::size_t mostStarts = 25'000;

class Dice {
public:
    Dice(core::Random& random, int stop) : m_random(random), m_stop(stop) {}

    int roll(int least, int most) { return least + m_random.below(most - least + 1); }
    // Always at the stop that brings it, and now and then at later ones.
    bool brings(int stop)
    {
        return m_stop == stop || (m_stop > stop && m_random.below(100) < (m_stop == 8 ? 60 : 35));
    }

private:
    core::Random& m_random;
    int m_stop;
};

Yard randomYard(Dice& dice, int stop)
{
    const bool twoEnded = dice.brings(7);
    Yard yard{dice.roll(2, 3), twoEnded ? dice.roll(1, 3) : 0};
    for (int count = dice.roll(stop < 3 ? 2 : 3, 4); count > 0; --count) {
        yard.tracks.push_back({yard.tracks.empty() ? dice.roll(stop < 3 ? 4 : 2, stop < 3 ? 6 : 5)
                                                   : dice.roll(1, 3) + dice.roll(0, 1)});
    }
    if (twoEnded) {
        yard.tracks[1].opens = Opens::Both;
        yard.tracks.back().opens = dice.roll(0, 3) > 0 ? Opens::Far : Opens::Near;
    }
    if (Track& track = yard.tracks[twoEnded ? 0 : dice.roll(0, 1)]; dice.brings(6)) {
        track.places = std::max(2, track.places);
        track.shed = dice.roll(2, std::min(3, track.places));
    }
    return yard;
}

// Every way to share out a row of wagons, from that track on.
void shareOut(const Yard& yard, std::string_view row, State& state, std::vector<State>& starts)
{
    if (state.tracks.size() == yard.tracks.size()) {
        if (row.empty()) {
            starts.push_back(state);
        }
        return;
    }
    const int places = yard.tracks[state.tracks.size()].places;
    for (std::size_t count = 0; count <= row.size() && placesOf(row.substr(0, count)) <= places;
         ++count) {
        state.tracks.emplace_back(row.substr(0, count));
        shareOut(yard, row.substr(count), state, starts);
        state.tracks.pop_back();
    }
}

std::vector<char> randomOrder(Dice& dice, int stop)
{
    constexpr std::array<std::pair<int, int>, 4> countsByStop{{{4, 6}, {3, 6}, {3, 7}, {2, 5}}};
    const auto [least, most] = countsByStop.at(std::min(stop, 4) - 1);
    std::vector<char> ordered;
    for (int count = dice.roll(least, most); count > 0; --count) {
        const bool isLike = stop >= 3 && !ordered.empty() && dice.roll(0, stop == 3 ? 1 : 3) == 0;
        ordered.push_back(isLike ? ordered.back() : static_cast<char>('A' + ordered.size()));
    }
    for (const auto& [brought, letters] : {std::pair{4, "LM"}, {5, "TU"}}) {
        if (dice.brings(brought)) {
            ordered.insert(ordered.end(), letters, letters + (dice.roll(0, 4) == 0 ? 2 : 1));
        }
    }
    return ordered;
}

} // namespace

Job randomLayout(core::Random& random, int stop)
{
    Dice dice(random, stop);
    Job job{randomYard(dice, stop)};
    const bool delivers = dice.brings(3) || (stop > 6 && dice.roll(0, 1) == 0);
    std::vector<char> ordered = randomOrder(dice, stop);
    if (stop != 3) {
        random.shuffle(ordered);
    }
    job.start.held.assign(dice.brings(2) ? dice.roll(1, stop == 2 ? 3 : 2) : 0, 'X');

    std::size_t next = 0;
    for (const char wagon : ordered) {
        const bool movesOn =
            placesOf(job.yard.tracks[next].wanted + wagon) > job.yard.tracks[next].places ||
            (job.yard.tracks[next].wanted.size() > 1 && dice.roll(0, 2) == 0);
        next += delivers && movesOn && next + 1 < job.yard.tracks.size() ? 1 : 0;
        Track& track = job.yard.tracks[next];
        if (placesOf(track.wanted + wagon) <= track.places) {
            track.order = track.order != Order::None         ? track.order
                          : next > 0 && dice.roll(0, 2) == 0 ? Order::InAny
                                                             : Order::InSequence;
            track.wanted += wagon;
            job.start.held += wagon;
        }
    }
    return job;
}

std::vector<std::optional<Job>> startsOf(const Job& layout, core::Random& random)
{
    Train row = stockOf(layout.start);
    std::vector<State> starts;
    for (bool more = true; more; more = std::next_permutation(row.begin(), row.end())) {
        State state;
        shareOut(layout.yard, row, state, starts);
        if (starts.size() > mostStarts || row.size() > 8) {
            return {};
        }
    }
    random.shuffle(starts);
    std::vector<std::optional<Job>> byPar;
    Solver solver;
    for (const State& start : starts) {
        if (const Solution solution = solver.solve(layout.yard, start); solution.proven) {
            byPar.resize(std::max(byPar.size(), solution.moves.size() + 1));
            byPar[solution.moves.size()] = {layout.yard, start};
        }
    }
    return byPar;
}

} // namespace goods::appraisal
