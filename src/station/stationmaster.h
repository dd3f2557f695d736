#pragma once

#include "station/rules/walk.h"

#include <QObject>
#include <QPointF>
#include <QtQmlIntegration/qqmlintegration.h>

#include <array>

// The walking figure. It takes fixed steps by the clock, and is drawn between them, so its pace is
// the same at any frame rate.
class Stationmaster : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Of its feet, in the plan's units.
    Q_PROPERTY(QPointF position READ position NOTIFY moved)
    Q_PROPERTY(qreal size READ size NOTIFY moved)
    // How far through the walk cycle it is, from 0 to 1.
    Q_PROPERTY(qreal stride READ stride NOTIFY moved)
    // Its heading, of length 1.
    Q_PROPERTY(QPointF facing READ facing NOTIFY changed)
    Q_PROPERTY(bool walking READ isWalking NOTIFY changed)
    // A click sent it there, and it is still on its way.
    Q_PROPERTY(bool hasGoal READ hasGoal NOTIFY changed)
    Q_PROPERTY(QPointF goal READ goal NOTIFY changed)

public:
    static constexpr double stepMs = 32;

    using QObject::QObject;

    station::Point at() const { return m_walker.at; }
    QPointF position() const;
    qreal size() const;
    qreal stride() const;
    QPointF facing() const;
    bool isWalking() const { return m_walking; }
    bool hasGoal() const { return m_walker.isWalking() && m_steering == station::Point{}; }
    QPointF goal() const;

    // Each takes the nearest point that is free.
    void place(station::Point point);
    void send(station::Point point);
    // Walks that way, from -1 to 1 on each axis, until it is steered by 0, 0.
    void steer(station::Point direction);
    Q_INVOKABLE void advance(qreal milliseconds);
    // Ends the walk at its goal at once.
    Q_INVOKABLE void arrive();

signals:
    void moved();
    void changed();
    void arrived();

private:
    void follow(std::vector<station::Point> goals);
    void step();

    station::Walker m_walker;
    station::Point m_steering;
    // Where the last three steps ended, the newest last.
    std::array<station::Point, 3> m_trail{};
    // How much of the newest step is drawn.
    qreal m_part = 0;
    int m_steps = 0;
    bool m_walking = false;
};
