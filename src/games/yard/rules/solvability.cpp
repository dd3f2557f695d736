#include "games/yard/rules/solvability.h"

#include <algorithm>
#include <numeric>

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

State solvableShuffle(const std::vector<int>& capacities, int wagons, core::Random& random)
{
    const int places = std::accumulate(capacities.begin(), capacities.end(), 0);
    // Wagon 1 has the fewest places open to it, and each later wagon has all of those and one more.
    Train train(static_cast<std::size_t>(wagons));
    for (Wagon wagon = 1; wagon <= wagons; ++wagon) {
        std::vector<int> open;
        for (int behind = std::max(0, wagons - wagon - places); behind < wagons; ++behind) {
            if (train[behind] == 0) {
                open.push_back(behind);
            }
        }
        train[open[random.below(static_cast<int>(open.size()))]] = wagon;
    }
    return freshYard(capacities, train);
}

} // namespace yard
