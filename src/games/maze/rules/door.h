#pragma once

#include "station/rules/door.h"

namespace maze {

inline constexpr station::Door door{
    "arrow-maze", {295, 126, 495, 404}, {290, 130, 500, 194}, {396, 420}, "station/signal-box"};

} // namespace maze
