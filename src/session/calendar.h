#pragma once

#include <QDate>
#include <QDateTime>

// Between dates and the day numbers of the daily puzzles.
namespace calendar {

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
    return dayOf(QDate::currentDate());
}

// Tells whether a daily puzzle is solved in time for the streak. One that was in play on its own
// day has three hours more, so that midnight spoils nobody's game.
class Sitting {
public:
    void noteOnItsDay(int day, const QDateTime& now = QDateTime::currentDateTime())
    {
        constexpr qint64 graceSeconds = qint64{3} * 60 * 60;
        m_day = day;
        m_until = now.addSecs(graceSeconds);
    }

    // Call it at each step of that day's puzzle.
    bool isOnTime(int day, const QDateTime& now = QDateTime::currentDateTime())
    {
        if (day >= dayOf(now.date())) {
            noteOnItsDay(day, now);
        }
        return day == m_day && now < m_until;
    }

private:
    int m_day = 0;
    QDateTime m_until;
};

} // namespace calendar
