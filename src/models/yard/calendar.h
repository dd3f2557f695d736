#pragma once

#include <QDate>

// Between dates and the day numbers of the daily yard.
namespace calendar {

inline int dayOf(QDate date)
{
    return static_cast<int>(QDate(1970, 1, 1).daysTo(date));
}

inline QDate dateOf(int day)
{
    return QDate(1970, 1, 1).addDays(day);
}

} // namespace calendar
