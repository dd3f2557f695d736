#pragma once

#include <QDateTime>

// The game's one clock, and the day numbers of the daily puzzles.
namespace calendar {

// The local time.
QDateTime now();
// From here on it is always that time, so that no test depends on the day on which it runs.
void stopClockAt(const QDateTime& time);

inline int dayOf(QDate date)
{
    return static_cast<int>(QDate(1970, 1, 1).daysTo(date));
}

inline QDate dateOf(int day)
{
    return QDate(1970, 1, 1).addDays(day);
}

inline int today()
{
    return dayOf(now().date());
}

} // namespace calendar
