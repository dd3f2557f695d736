#pragma once

#include "station/rules/plan.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// What the stars of all games bring to the station.
namespace station {

struct Reward {
    int stars = 0;
    // A drawing as Art.qml names it.
    std::string_view art;
    // The drawing that it is laid over, if any.
    std::string_view under{};
};

// The cheapest first.
std::vector<Reward> rewards();
std::optional<Reward> rewardAfter(int stars);

} // namespace station
