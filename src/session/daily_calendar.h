#pragma once

#include "core/days.h"
#include "session/calendar.h"
#include "session/game_status.h"
#include "session/row_model.h"

#include <QObject>
#include <QStringList>
#include <QTimer>
#include <QtQmlIntegration/qqmlintegration.h>
#include <functional>

// A game's daily puzzles, a month at a time, with what the player has made of them.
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
    };

    DailyCalendar(Source source, QObject* parent);

    static QString shortDate(int day);
    static QString standing(const core::Days& days);

    RowModel* cells() { return &m_cells; }
    QString month() const;
    static QStringList weekdays();
    bool hasEarlier() const { return m_month > firstDate(); }
    bool hasLater() const { return m_month.addMonths(1) <= calendar::now().date(); }
    int streak() const { return core::streak(m_source.days(), calendar::today()); }
    int bestStreak() const { return core::bestStreak(m_source.days()); }
    int percentAtPar() const { return core::percentAtPar(m_source.days()); }
    QString tomorrow() const;
    // Adds to the result card of that day what comes next.
    void describeNext(GameStatus& status, int day) const;
    // That day is past, and today's puzzle is still to be solved.
    bool offersToday(int day) const;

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
    RowModel m_cells;
    // Its first day.
    QDate m_month;
    QTimer m_minute;
};
