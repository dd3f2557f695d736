#pragma once

#include "session/calendar.h"

namespace support {

// While it lives, the game's clock stands at that time.
class Clock {
public:
    explicit Clock(QDate date, QTime time = {12, 0}) { set(date, time); }
    ~Clock() { calendar::stopClockAt(m_before); }
    Q_DISABLE_COPY_MOVE(Clock)

    static void set(QDate date, QTime time = {12, 0}) { calendar::stopClockAt({date, time}); }

private:
    QDateTime m_before = calendar::now();
};

// Every rig has this header, so no test sees the real date.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): if it did, the test should end
inline const bool isClockStopped = (Clock::set({2026, 12, 31}), true);

} // namespace support
