#pragma once

#include "station/rules/ground.h"

#include <string_view>

namespace station {

struct Door {
    // The name of a game, or of one of its shortcuts.
    std::string_view name;
    // What a click may hit.
    Box picture{};
    Box sign{};
    Point doorstep{};
};

} // namespace station
