#pragma once

#include "games/goods/goods_model.h"
#include "session/daily_calendar.h"
#include "storage/bests.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// Opens the daily jobs, and keeps their stars and streak.
class GoodsDaily : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool inPlay READ isInPlay NOTIFY changed)
    // Whether today's is solved, and the streak, in words.
    Q_PROPERTY(QString standing READ standing NOTIFY changed)

public:
    GoodsDaily(GoodsModel& yard, SaveFolder& saves, Settings& settings, QObject* parent);

    DailyCalendar& calendar() { return m_calendar; }
    const DailyCalendar& calendar() const { return m_calendar; }
    core::Days days() const;
    int stars() const { return m_stars.total(); }
    int starsOn(int day) const { return m_stars.of(QString::number(day)); }
    bool isInPlay() const { return m_yard.puzzle().day.has_value(); }
    QString standing() const { return DailyCalendar::standing(days()); }
    static QString describe(int day);
    // The result of the job in play, as a line to share.
    QString share() const;

    Q_INVOKABLE void openToday() { open(calendar::today()); }
    // Each day goes on from where it was left, and stays helped if it was.
    void open(int day);

signals:
    void changed();

private:
    GoodsModel& m_yard;
    Bests m_stars;
    Bests m_onTime;
    calendar::Sitting m_sitting;
    DailyCalendar m_calendar;
};
