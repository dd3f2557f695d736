#pragma once

#include "games/yard/rules.h"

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

} // namespace yard
