#include "session/calendar.h"

namespace calendar {
namespace {

QDateTime& stoppedTime()
{
    static QDateTime time;
    return time;
}

} // namespace

QDateTime now()
{
    return stoppedTime().isValid() ? stoppedTime() : QDateTime::currentDateTime();
}

void stopClockAt(const QDateTime& time)
{
    stoppedTime() = time;
}

bool Sitting::isOnTime(int day)
{
    constexpr int graceHours = 3;
    // Two keys take turns, so that a look at today's puzzle does not forget yesterday's.
    const QString key = m_game + (day % 2 == 0 ? "/evenDay" : "/oddDay");
    const QDateTime time = now();
    const int daysLate = dayOf(time.date()) - day;
    if (daysLate <= 0) {
        m_settings.setValue(key, day);
        return true;
    }
    return daysLate == 1 && time.time().hour() < graceHours &&
           m_settings.values()[key].toInt() == day;
}

} // namespace calendar
