#pragma once

#include "station/rules/door.h"

namespace goods {

inline constexpr station::Door door{
    "goods-yard", {900, 590, 1270, 704}, {994, 604, 1176, 666}, {1000, 570}};
inline constexpr station::Door dailyDoor{
    "daily-goods", {525, 268, 775, 414}, {530, 269, 770, 343}, {650, 440}};

} // namespace goods
