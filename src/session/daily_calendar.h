#pragma once

#include "core/days.h"
#include "session/calendar.h"
#include "session/game_status.h"
#include "session/row_model.h"
#include "storage/settings.h"

#include <QObject>
#include <QStringList>
#include <QTimer>
#include <QtQmlIntegration/qqmlintegration.h>
#include <functional>

// A game's daily puzzles: which is in play, the streak, and a calendar of what the player has done.
class DailyCalendar : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Six weeks. Roles: day, number (0 outside the month), date, stars, late, today, open.
    Q_PROPERTY(RowModel* cells READ cells CONSTANT)
    Q_PROPERTY(QString month READ month NOTIFY changed)
    Q_PROPERTY(QStringList weekdays READ weekdays NOTIFY changed)
    Q_PROPERTY(bool hasEarlier READ hasEarlier NOTIFY changed)
    Q_PROPERTY(bool hasLater READ hasLater NOTIFY changed)
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    Q_PROPERTY(int bestStreak READ bestStreak NOTIFY changed)
    Q_PROPERTY(int percentAtPar READ percentAtPar NOTIFY changed)
    Q_PROPERTY(QString tomorrow READ tomorrow NOTIFY changed)

public:
    struct Source {
        std::function<core::Days()> days;
        // That day's puzzle in a few words, such as "15 wagons".
        std::function<QString(int day)> describe;
        std::function<void(int day)> open;
        std::function<std::optional<int>()> inPlay;
        // The result of the day in play, as a line to share.
        std::function<QString()> result;
    };

    // It keeps what it has seen of the clock in that group of the settings.
    DailyCalendar(Source source, Settings& settings, QString group, QObject* parent);

    static QString shortDate(int day);

    std::optional<int> day() const { return m_source.inPlay(); }
    bool isInPlay() const { return day().has_value(); }
    // Whether solving the day in play now would count for the streak. One that was in play on its
    // own day has until three in the morning, so that midnight spoils nobody's game. Call it at
    // each step.
    bool isOnTime();
    // Fills a line to share with the day in play, its stars, its par and its streak.
    QString filled(const QString& line, int stars, int par) const;
    int todaysStars() const { return m_source.days()[calendar::today()].stars; }
    // Today's puzzle and the streak, in words.
    QString summary() const;

    RowModel* cells() { return &m_cells; }
    QString month() const;
    static QStringList weekdays();
    bool hasEarlier() const { return m_month > firstDate(); }
    bool hasLater() const { return m_month.addMonths(1) <= calendar::now().date(); }
    int streak() const { return core::streak(m_source.days(), calendar::today()); }
    int bestStreak() const { return core::bestStreak(m_source.days()); }
    int percentAtPar() const { return core::percentAtPar(m_source.days()); }
    QString tomorrow() const;
    // Adds the day in play to the figures, and to its result card what comes next.
    void describe(GameStatus& status) const;
    // The day in play is past, and today's puzzle is still to be solved.
    bool offersToday() const;

    Q_INVOKABLE void openToday() const { play(calendar::today()); }
    // Shows today's month.
    Q_INVOKABLE void reset();
    Q_INVOKABLE void turn(int months);
    // No day to come opens.
    void play(int day) const;

signals:
    void changed();
    // A new minute has begun, and perhaps a new day.
    void ticked();

private:
    static QDate firstDate() { return {2026, 1, 1}; }
    void show(QDate month);
    void awaitNextMinute();

    Source m_source;
    Settings& m_settings;
    QString m_group;
    RowModel m_cells;
    // Its first day.
    QDate m_month;
    QTimer m_minute;
};
