#include "games/yard/rules/reason.h"

#include "games/yard/rules/rule_of_thumb.h"

#include <algorithm>
#include <map>

namespace yard {
namespace {

using Kind = Reason::Kind;

struct Step {
    Move move;
    Wagon wagon = 0;
    // What stood on the track that it goes to.
    Train met;
};
using Steps = std::vector<Step>;

Steps stepsOf(State state, std::span<const Move> line)
{
    Steps steps;
    steps.reserve(line.size());
    for (const Move each : line) {
        steps.push_back({each, wagonsOn(state, each.from).back(), wagonsOn(state, each.to)});
        state = *move(state, each.from, each.to);
    }
    return steps;
}

auto movesOf(const Steps& steps, Wagon wagon)
{
    return std::count_if(steps.begin(), steps.end(),
                         [wagon](const Step& step) { return step.wagon == wagon; });
}

// The lowest wagon that the step parks its own in front of, or 0 if all there are higher.
Wagon buriedBy(const Step& step)
{
    const auto lowest = std::min_element(step.met.begin(), step.met.end());
    return step.move.to != departure && lowest != step.met.end() && *lowest < step.wagon ? *lowest
                                                                                         : 0;
}

bool digs(const State& state, const Step& step)
{
    return step.move.from == trackOf(state, dueWagon(state));
}

bool takesLastBay(const State& state, const Step& step)
{
    return step.move.to != arrival && std::ssize(step.met) + 1 == capacityOf(state, step.move.to);
}

// The first step that parks a wagon on that track which `absent` would have hindered there.
const Step* hindered(const State& state, const Steps& steps, Track track, Wagon absent)
{
    for (const Step& step : steps) {
        if (step.wagon == absent && (step.move.to == departure || step.move.to == track)) {
            break;
        }
        if (step.move.to == track && (step.wagon > absent || takesLastBay(state, step))) {
            return &step;
        }
    }
    return nullptr;
}

std::optional<Reason> whyEarly(const State& state, const Steps& best)
{
    const Step& first = best.front();
    if (digs(state, first)) {
        return std::nullopt;
    }
    if (const Step* next = hindered(state, best, first.move.from, first.wagon)) {
        return Reason{Kind::MakesRoom, first.wagon, next->wagon, first.move.from};
    }
    const auto next = std::find_if(best.begin() + 1, best.end(), [&](const Step& step) {
        return step.wagon == first.wagon || step.move.to == first.move.to;
    });
    if (next != best.end() && next->wagon < first.wagon) {
        return Reason{Kind::GoesFirst, first.wagon, next->wagon, first.move.to};
    }
    return std::nullopt;
}

std::optional<Reason> whyKept(const State& state, const Step& worse, const Steps& best)
{
    const Step* next = hindered(state, best, worse.move.to, worse.wagon);
    if (next == nullptr || worse.move.to == departure) {
        return std::nullopt;
    }
    const bool fillsIt =
        worse.move.to != arrival && !worse.met.empty() && next->met.size() == worse.met.size() &&
        std::ssize(worse.met) + 1 == state.sidings[worse.move.to.name - '1'].capacity;
    const Kind kind = next->wagon < worse.wagon || fillsIt ? Kind::KeepsLastBay
                      : worse.met.empty()                  ? Kind::KeepsFree
                                                           : Kind::KeepsPlace;
    return Reason{kind, next->wagon, worse.wagon, worse.move.to};
}

} // namespace

std::optional<Reason> whyWorse(const State& state, std::span<const Move> worse,
                               std::span<const Move> best)
{
    if (worse.empty() || best.empty()) {
        return std::nullopt;
    }
    const Steps played = stepsOf(state, worse);
    const Steps better = stepsOf(state, best);
    const Wagon wagon = played.front().wagon;
    const bool isSameWagon = better.front().wagon == wagon;
    const Wagon buried = buriedBy(played.front());
    const Wagon buriedAnyway = isSameWagon ? buriedBy(better.front()) : 0;
    const bool movesMore = movesOf(played, wagon) > movesOf(better, wagon);

    if (worse.front().from == departure) {
        return Reason{Kind::TakesBack, wagon};
    }
    if (wagon == dueWagon(state)) {
        return movesMore ? std::optional(Reason{Kind::CouldLeave, wagon}) : std::nullopt;
    }
    if (const auto early = isSameWagon ? std::nullopt : whyEarly(state, better)) {
        return early;
    }
    if (buried > 0 && buriedAnyway == 0 && movesMore) {
        return Reason{Kind::Buries, wagon, buried, worse.front().to};
    }
    if (!isSameWagon && !digs(state, played.front())) {
        return Reason{Kind::CouldWait, wagon};
    }
    if (buried > 0 && buried < buriedAnyway && movesMore) {
        return Reason{Kind::BuriesSooner, buried, buriedAnyway, worse.front().to};
    }
    return whyKept(state, played.front(), better);
}

std::optional<Reason> whyGood(const State& state, std::span<const Move> best)
{
    if (best.empty() || best.front().to == departure) {
        return std::nullopt;
    }
    const Steps steps = stepsOf(state, best);
    const Step& first = steps.front();
    if (const auto early = whyEarly(state, steps)) {
        return early;
    }
    const auto obvious = ruleOfThumb(state);
    if (obvious && obvious->size() > best.size() && obvious->front() != best.front()) {
        if (const auto kept = whyKept(state, stepsOf(state, *obvious).front(), steps)) {
            return kept;
        }
    }
    if (movesOf(steps, first.wagon) == 2 && buriedBy(first) == 0) {
        return Reason{Kind::ParksClear, first.wagon};
    }
    if (digs(state, first) && first.wagon != dueWagon(state)) {
        return Reason{Kind::Digs, first.wagon, dueWagon(state)};
    }
    return std::nullopt;
}

Idea ideaOf(const State& state, std::span<const Move> best)
{
    Idea idea;
    std::map<Wagon, int> parked{{0, 1}};
    State now = state;
    for (const Move each : best) {
        const Wagon wagon = wagonsOn(now, each.from).back();
        if (each.to != departure) {
            ++idea.parkings;
            idea.usesArrival = idea.usesArrival || each.to == arrival;
            idea.restless = ++parked[wagon] > parked[idea.restless] ? wagon : idea.restless;
        }
        now = *move(now, each.from, each.to);
    }
    return idea;
}

} // namespace yard
