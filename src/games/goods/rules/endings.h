#pragma once

#include "games/goods/rules/rules.h"

namespace goods {

// One way for a job to be done, said without a train's order.
struct Ending {
    // The yard's, with the part of the train that stands on one of them as its order.
    std::vector<Track> tracks{};
    // Unless they are empty, the engine is at that end, and holds just these.
    std::optional<End> end{};
    std::optional<Train> held{};

    // The wagons that it names.
    Train wagons() const;
};

// A position is done if it fits one of these. A job without a train has one.
std::vector<Ending> endingsOf(const Yard& yard);

} // namespace goods
