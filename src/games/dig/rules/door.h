#pragma once

#include "station/rules/door.h"

namespace dig {

inline constexpr station::Door door{
    "dig-site", {1040, 136, 1270, 404}, {1045, 140, 1255, 204}, {1150, 420}, "station/cutting"};

} // namespace dig
