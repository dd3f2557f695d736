#include "games/maze/rules/hint.h"

#include "games/maze/rules/solver.h"

#include <algorithm>

namespace maze {
namespace {

Arrows without(Arrows arrows, const Arrows& others)
{
    std::erase_if(arrows, [&](const Arrow& arrow) {
        return std::find(others.begin(), others.end(), arrow) != others.end();
    });
    return arrows;
}

// With the arrows that are placed already.
std::optional<Arrows> completed(const Board& board, Arrows placed, core::Budget budget)
{
    const std::optional<Arrows> more = solve(*place(board, placed), budget).arrows;
    if (!more) {
        return std::nullopt;
    }
    placed.insert(placed.end(), more->begin(), more->end());
    return placed;
}

Hint towards(const Arrows& plan, const Arrows& placed)
{
    return {Hint::Kind::Place, without(plan, placed).front(), plan};
}

} // namespace

Hint hintFor(const Board& board, const Arrows& placed, const std::optional<Arrows>& plan,
             core::Budget budget)
{
    if (wins(board, placed)) {
        return {Hint::Kind::Start, {}, placed};
    }
    const Arrows strays = without(placed, plan.value_or(Arrows{}));
    budget.states /= 2;
    const std::optional<Arrows> found = completed(board, placed, budget);
    if (plan && strays.empty() && (!found || found->size() >= plan->size())) {
        return towards(*plan, placed);
    }
    if (found) {
        return towards(*found, placed);
    }
    if (!plan) {
        return {solve(board, budget).isImpossible() ? Hint::Kind::Impossible : Hint::Kind::Unknown};
    }

    // Best is an arrow whose going is enough. The newest is the likeliest mistake.
    budget.states /= strays.size();
    for (auto stray = strays.rbegin(); stray != strays.rend(); ++stray) {
        if (auto rest = completed(board, without(placed, {*stray}), budget)) {
            return {Hint::Kind::TakeBack, *stray, std::move(rest)};
        }
    }
    return {Hint::Kind::TakeBack, strays.back(), plan};
}

Idea ideaOf(const Board& board, const Arrows& solution)
{
    std::vector<int> visits(board.squares.size());
    int last = board.start;
    for (Ride ride = *setOff(*place(board, solution)); ride.fate == Fate::Rolling;
         ride = step(std::move(ride))) {
        last = ride.at;
        visits[ride.at] += isArrow(ride.board.squares[ride.at]) ? 1 : 0;
    }
    const auto most = std::max_element(visits.begin(), visits.end());
    return *most > 1 ? Idea{static_cast<int>(most - visits.begin()), *most} : Idea{last};
}

std::optional<Square> safeFirstArrow(const Board& board)
{
    for (const Square direction : directions) {
        const auto laid = place(board, {{board.start, direction}});
        if (laid && step(*setOff(*laid)).fate == Fate::Rolling) {
            return direction;
        }
    }
    return std::nullopt;
}

} // namespace maze
