#pragma once

#include "games/station/door.h"

namespace yard {

inline constexpr station::Door door{"yard", {40, 136, 260, 404}, {45, 140, 255, 204}, {150, 420}};
inline constexpr station::Door dailyDoor{
    "daily", {525, 200, 775, 414}, {542, 212, 758, 330}, {650, 440}};

} // namespace yard
