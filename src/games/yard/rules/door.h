#pragma once

#include "station/rules/door.h"

namespace yard {

inline constexpr station::Door door{"yard", {40, 136, 260, 404}, {45, 140, 255, 204}, {150, 420}};
inline constexpr station::Door dailyDoor{
    "daily", {525, 190, 775, 267}, {530, 192, 770, 266}, {650, 440}};

} // namespace yard
