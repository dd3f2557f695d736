#include "games/yard/solvability.h"

namespace yard {

std::optional<Obstruction> obstructionOf(const State& state)
{
    int places = 0;
    for (const Siding& each : state.sidings) {
        places += each.capacity;
    }

    // When a wagon is due, every higher wagon stands either behind it or in a siding. Only the
    // arrival track needs checking: what stands in the sidings was free to go there, and each move
    // can be reversed.
    const int wagons = wagonCount(state);
    std::optional<Obstruction> lowest;
    int behind = 0;
    for (const Wagon wagon : state.arrival) {
        const int inTheWay = wagons - wagon - behind;
        if (inTheWay > places && (!lowest || wagon < lowest->wagon)) {
            lowest = Obstruction{wagon, inTheWay, places};
        }
        ++behind;
    }
    return lowest;
}

} // namespace yard
