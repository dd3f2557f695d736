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

} // namespace calendar
