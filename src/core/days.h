#pragma once

#include <map>

// The record of a daily puzzle. Days count from 1 January 1970.
namespace core {

struct DayResult {
    int stars = 0;
    // It was solved only after its day, so it is part of no streak.
    bool late = false;
};

using Days = std::map<int, DayResult>;

// From 0 for Monday.
int weekdayOf(int day);
// Days in a row that were solved on time. Today's can still be played, so it breaks nothing yet.
int streak(const Days& days, int today);
int bestStreak(const Days& days);
// Of the days solved, rounded down.
int percentAtPar(const Days& days);
int starsIn(const Days& days);

} // namespace core
