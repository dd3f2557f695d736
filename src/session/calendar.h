#pragma once

#include "storage/settings.h"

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

// Tells whether a daily puzzle is solved in time for the streak. One that was in play on its own
// day has until three in the morning, so that midnight spoils nobody's game.
class Sitting {
public:
    // It keeps what it has seen in that game's settings, so a relaunch changes nothing.
    Sitting(Settings& settings, QString game) : m_settings(settings), m_game(std::move(game)) {}

    // Call it at each step of that day's puzzle.
    bool isOnTime(int day);

private:
    Settings& m_settings;
    QString m_game;
};

} // namespace calendar
