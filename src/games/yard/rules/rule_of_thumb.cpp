#include "games/yard/rules/rule_of_thumb.h"

#include <algorithm>

namespace yard {
namespace {

std::optional<Move> parkingMove(const State& state)
{
    const Track from = trackOf(state, dueWagon(state));
    const Wagon wagon = wagonsOn(state, from).back();
    const Wagon beyondAll = wagonCount(state) + 1;

    std::optional<Move> best;
    int bestCost = 0;
    for (const Track to : tracksOf(state)) {
        if (refusalOf(state, from, to)) {
            continue;
        }
        const Train& train = wagonsOn(state, to);
        const Wagon lowest =
            train.empty() ? beyondAll : *std::min_element(train.begin(), train.end());
        // The nearest lowest number above the wagon's own; failing that, the highest below it.
        const int cost = lowest > wagon ? lowest : 2 * beyondAll - lowest;
        if (!best || cost < bestCost) {
            best = Move{from, to};
            bestCost = cost;
        }
    }
    return best;
}

} // namespace

std::optional<std::vector<Move>> ruleOfThumb(State state)
{
    std::vector<Move> moves;
    while (!isSolved(state)) {
        auto next = dueMove(state);
        if (!next) {
            next = parkingMove(state);
        }
        if (!next) {
            return std::nullopt;
        }
        state = *move(state, next->from, next->to);
        moves.push_back(*next);
    }
    return moves;
}

} // namespace yard
