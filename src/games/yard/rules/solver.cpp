#include "games/yard/rules/solver.h"

#include "games/yard/rules/rule_of_thumb.h"
#include "games/yard/rules/solver/beam.h"
#include "games/yard/rules/solver/search.h"

namespace yard {
namespace {

// Puts the departures back between the relocations, playing both through the rules.
std::vector<Move> movesFor(State state, const std::vector<solver::Relocation>& relocations)
{
    const std::vector<Track> tracks = tracksOf(state);
    std::vector<Move> moves;
    const auto play = [&](Move next) {
        state = *move(state, next.from, next.to);
        moves.push_back(next);
    };
    const auto sendOff = [&] {
        while (const auto due = dueMove(state)) {
            play(*due);
        }
    };
    sendOff();
    for (const auto [from, to] : relocations) {
        play({tracks[from], tracks[to]});
        sendOff();
    }
    return moves;
}

} // namespace

Solution solve(const State& state, const core::Budget& budget)
{
    const solver::Bay bay(state);
    auto thumb = ruleOfThumb(state);
    if (!thumb) {
        return {};
    }
    Solution best{.solvable = true, .proven = false, .moves = std::move(*thumb)};
    const int departures = wagonCount(state) - static_cast<int>(state.departure.size());
    const auto relocations = [&] { return static_cast<int>(best.moves.size()) - departures; };

    const solver::Outcome outcome = solver::searchBelow(bay, relocations(), budget);
    best.states = outcome.states;
    auto line = outcome.line;
    if (!line && outcome.atLeast < relocations()) {
        line = solver::beamBelow(bay, relocations(), budget);
    }
    if (line) {
        best.moves = movesFor(state, *line);
    }
    best.proven = relocations() <= outcome.atLeast;
    return best;
}

} // namespace yard
