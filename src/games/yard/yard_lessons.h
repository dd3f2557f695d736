#pragma once

#include "games/yard/yard_model.h"
#include "storage/bests.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// Opens the lessons, which count from 1, and keeps their stars.
class YardLessons : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ count CONSTANT)

public:
    YardLessons(YardModel& yard, SaveFolder& saves, QObject* parent);

    static int count();
    Q_INVOKABLE static QString titleOf(int lesson);
    static QString ideaOf(int lesson);
    Q_INVOKABLE int starsOf(int lesson) const { return m_stars.of(QString::number(lesson)); }
    int stars() const { return m_stars.total(); }

    Q_INVOKABLE void open(int lesson);
    // Afterwards the player goes back to the game in sight.
    void stepAsideFor(int lesson);
    // The lesson that follows the one in play, or 0 if it is time to go back.
    int next() const;
    // The mode to go back to. It may be empty.
    QString takeWayBack() { return std::exchange(m_wayBack, {}); }

private:
    YardModel& m_yard;
    Bests m_stars;
    QString m_wayBack;
};
