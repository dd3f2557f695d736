#pragma once

#include "core/random.h"
#include "games/yard/rules/rules.h"

#include <optional>

namespace yard {

// Why a yard cannot be solved: a wagon has more wagons in its way than the sidings hold.
struct Obstruction {
    Wagon wagon = 0;
    int inTheWay = 0;
    int places = 0;

    bool operator==(const Obstruction&) const = default;
};

// The lowest wagon that can never be freed, from any position and without a search.
std::optional<Obstruction> obstructionOf(const State& state);

inline bool isSolvable(const State& state)
{
    return !obstructionOf(state);
}

// Any solvable order of the train, each as likely as the next.
State solvableShuffle(const std::vector<int>& capacities, int wagons, core::Random& random);

} // namespace yard
