#include "games/goods/tools/foresight.h"

#include <algorithm>
#include <cmath>

namespace goods::appraisal {
namespace {

constexpr int depth = 3;

std::string keyOf(const State& state)
{
    std::string key = state.held + (state.end == End::Near ? '<' : '>');
    for (const Train& train : state.tracks) {
        key += train + '/';
    }
    return key;
}

int onTheirBays(const Track& track, const Train& train)
{
    Train missing = track.wanted;
    int count = 0;
    for (std::size_t i = 0; i < train.size(); ++i) {
        const auto at = track.order == Order::InAny ? missing.find(train[i]) : i;
        if (at < missing.size() && missing[at] == train[i]) {
            missing[at] = ' ';
            ++count;
        }
    }
    return count;
}

} // namespace

double Foresight::bestChance()
{
    return std::max({chanceOfPar({1, false}), chanceOfPar({1, true}), chanceOfPar({depth, false}),
                     chanceOfPar({depth, true})});
}

double Foresight::luckNeeded()
{
    return -std::log2(luckFrom(m_job.start));
}

int Foresight::distanceOf(const State& state)
{
    return static_cast<int>(m_solver.solve(m_job.yard, state).moves.size());
}

const std::vector<Foresight::Line>& Foresight::linesFrom(const State& state)
{
    const auto [found, isNew] = m_lines.try_emplace(keyOf(state));
    if (isNew) {
        extend({}, state, found->second);
    }
    return found->second;
}

void Foresight::extend(const Line& line, const State& from, std::vector<Line>& lines) const
{
    const Yard& yard = m_job.yard;
    for (const Move move : legalMoves(yard, from)) {
        const State next = shifted(yard, from, move);
        Line longer{line.states, {}};
        longer.states.push_back(next);
        const bool ends = isDone(yard, next);
        const auto length = static_cast<int>(longer.states.size());
        longer.worth.fill(ends ? 1 + depth - length : 0);
        for (std::size_t i = 0; i < yard.tracks.size(); ++i) {
            longer.worth[0] += settledOn(yard.tracks[i], next.tracks[i]);
            longer.worth[1] += onTheirBays(yard.tracks[i], next.tracks[i]);
        }
        if (!ends && length < depth) {
            extend(longer, next, lines);
        }
        lines.push_back(std::move(longer));
    }
}

double Foresight::chanceFrom(const State& state, Habit habit)
{
    const std::string key =
        keyOf(state) + std::to_string(habit.stride) + (habit.countsBays ? "b" : "");
    if (const auto known = m_chances.find(key); known != m_chances.end()) {
        return known->second;
    }
    const int distance = distanceOf(state);
    if (distance == 0) {
        return 1;
    }
    const auto worthOf = [&](const Line& line) { return line.worth.at(habit.countsBays ? 1 : 0); };
    const std::vector<Line>& lines = linesFrom(state);
    const int best =
        worthOf(*std::max_element(lines.begin(), lines.end(), [&](const Line& a, const Line& b) {
            return worthOf(a) < worthOf(b);
        }));
    double sum = 0;
    int equals = 0;
    for (const Line& line : lines) {
        if (worthOf(line) == best) {
            const int played = std::min(habit.stride, static_cast<int>(line.states.size()));
            const State& next = line.states[played - 1];
            sum += distanceOf(next) == distance - played ? chanceFrom(next, habit) : 0;
            ++equals;
        }
    }
    return m_chances[key] = sum / equals;
}

double Foresight::luckFrom(const State& state)
{
    if (const auto known = m_chances.find(keyOf(state)); known != m_chances.end()) {
        return known->second;
    }
    const int distance = distanceOf(state);
    if (distance == 0) {
        return 1;
    }
    std::map<std::string, int> promise;
    for (const Line& line : linesFrom(state)) {
        int& best = promise[keyOf(line.states.front())];
        best = std::max(best, line.worth[0]);
    }
    double sum = 0;
    double all = 0;
    for (const Move move : legalMoves(m_job.yard, state)) {
        const State next = shifted(m_job.yard, state, move);
        const double weight = std::ldexp(1, 2 * promise[keyOf(next)]);
        sum += distanceOf(next) < distance ? weight * luckFrom(next) : 0;
        all += weight;
    }
    return m_chances[keyOf(state)] = sum / all;
}

} // namespace goods::appraisal
