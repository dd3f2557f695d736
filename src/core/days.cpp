#include "core/days.h"

#include <algorithm>

namespace core {

int weekdayOf(int day)
{
    constexpr int firstDayWasThursday = 3;
    return (day % 7 + 7 + firstDayWasThursday) % 7;
}

int streak(const Days& days, int today)
{
    const auto counts = [&](int day) { return days.contains(day) && !days.at(day).late; };
    const int last = counts(today) ? today : today - 1;
    int length = 0;
    while (counts(last - length)) {
        ++length;
    }
    return length;
}

int bestStreak(const Days& days)
{
    int best = 0;
    int length = 0;
    for (const auto& [day, result] : days) {
        length = result.late ? 0 : days.contains(day - 1) ? length + 1 : 1;
        best = std::max(best, length);
    }
    return best;
}

int percentAtPar(const Days& days)
{
    const auto atPar =
        std::count_if(days.begin(), days.end(), [](auto& each) { return each.second.stars == 3; });
    return days.empty() ? 0 : static_cast<int>(100 * atPar / std::ssize(days));
}

int starsIn(const Days& days)
{
    int stars = 0;
    for (const auto& [day, result] : days) {
        stars += result.stars;
    }
    return stars;
}

} // namespace core
