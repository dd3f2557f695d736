#include "games/yard/rules/daily.h"

#include "core/days.h"

#include <array>

namespace yard {

int dailyLevel(int day)
{
    constexpr std::array fromMonday{3, 4, 6, 7, 9, 10, 12};
    return fromMonday.at(core::weekdayOf(day));
}

Setup dailySetup(int day)
{
    // Far from the small seeds that people type.
    constexpr std::uint64_t firstSeed = 0xDA11'0000'0000'0000;
    const int level = dailyLevel(day);
    return {.puzzle = deal(firstSeed + static_cast<std::uint64_t>(day), level),
            .level = level,
            .mode = Mode::Daily,
            .day = day};
}

} // namespace yard
