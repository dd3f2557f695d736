#pragma once

#include "games/yard/rules/solver/bay.h"

#include <limits>

// Lower bounds. A wagon is "cheap" in a solution if it is a blocker that moves once, or settled and
// never moves. Each bound is the blockers, plus wagons that cannot be cheap, found in groups.
// Groups share only a wagon that would have to move twice.
namespace yard::solver {

struct Bound {
    int relocations = 0;
    // The wagons of all its groups. Any other wagon that is not cheap adds to the bound.
    Wagons grouped = 0;
    // Those that are in two groups.
    Wagons twice = 0;
};

inline constexpr int noCeiling = std::numeric_limits<int>::max();

// Each may stop counting once it is past `ceiling`.
Bound layerBound(const Bay& bay, int ceiling = noCeiling);
Bound chainBound(const Bay& bay, int ceiling = noCeiling);
// The layer bound for all wagons but the one at that track's end. Taking a wagon away never makes a
// yard harder, so it holds wherever that wagon goes.
int boundWithoutEnd(const Bay& bay, int index, int ceiling);

// Chains repay their time only where many wagons must be dealt to few tracks.
inline bool suitsChains(const Bay& bay)
{
    constexpr int mostTracks = 3;
    constexpr int leastInFront = 6;
    return bay.tracks() <= mostTracks && !bay.isEmpty() &&
           std::popcount(bay.from(bay.end(bay.trackOf(bay.due()))) ^ bay.from(bay.due())) >=
               leastInFront;
}

inline Bound bestBound(const Bay& bay, int ceiling = noCeiling)
{
    const Bound layers = layerBound(bay, ceiling);
    if (layers.relocations > ceiling || !suitsChains(bay)) {
        return layers;
    }
    const Bound chains = chainBound(bay, ceiling);
    return chains.relocations > layers.relocations ? chains : layers;
}

} // namespace yard::solver
