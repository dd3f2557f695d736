#pragma once

#include "station/rules/ground.h"

#include <string_view>

namespace station {

struct Door {
    // The name of a game.
    std::string_view name;
    // What a click may hit.
    Box picture{};
    Box sign{};
    Point doorstep{};
    // The thing that stands for it on the map.
    std::string_view building{};
};

} // namespace station
