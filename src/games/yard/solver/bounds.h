#pragma once

#include "games/yard/solver/bay.h"

#include <limits>

// Lower bounds. A wagon is "cheap" in a solution if it is a blocker that moves once, or settled and
// never moves. Each bound is the blockers, plus wagons that cannot be cheap, found in groups that
// share no wagon.
namespace yard::solver {

struct Bound {
    int relocations = 0;
    // The wagons of all its groups. Any other wagon that is not cheap adds to the bound.
    Wagons grouped = 0;
};

inline constexpr int noCeiling = std::numeric_limits<int>::max();

// Each may stop counting once it is past `ceiling`.
Bound layerBound(const Bay& bay, int ceiling = noCeiling);
Bound chainBound(const Bay& bay, int ceiling = noCeiling);

inline Bound bestBound(const Bay& bay, int ceiling = noCeiling)
{
    // With more tracks, the chains cost more time than they save.
    constexpr int mostTracksForChains = 5;
    const Bound layers = layerBound(bay, ceiling);
    if (layers.relocations > ceiling || bay.tracks() > mostTracksForChains) {
        return layers;
    }
    const Bound chains = chainBound(bay, ceiling);
    return chains.relocations > layers.relocations ? chains : layers;
}

// No solution has fewer relocations than this.
inline int lowerBound(const Bay& bay)
{
    return bestBound(bay).relocations;
}

} // namespace yard::solver
