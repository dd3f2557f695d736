#pragma once

#include "games/yard/rules/play.h"
#include "session/own_bests.h"
#include "session/session.h"
#include "session/star_ledger.h"

#include <QtQmlIntegration>

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// Opens the lessons, which count from 1.
class YardLessons : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ count CONSTANT)

public:
    YardLessons(Session<yard::Rules>& session, const StarLedger& stars, const OwnBests& bests,
                QObject* parent);

    static int count();
    Q_INVOKABLE static QString titleOf(int lesson);
    static QString ideaOf(int lesson);
    Q_INVOKABLE static QVariant sketchOf(int lesson);
    Q_INVOKABLE static int parOf(int lesson);
    Q_INVOKABLE int starsOf(int lesson) const;
    // The player's fewest moves, or 0.
    Q_INVOKABLE int bestOf(int lesson) const;

    Q_INVOKABLE void open(int lesson);
    // Afterwards the player goes back to the game in sight.
    Q_INVOKABLE void stepAsideFor(int lesson);
    // The lesson that follows the one in play, or 0 if it is time to go back.
    int next() const;
    // The mode to go back to. It may be empty.
    QString takeWayBack() { return std::exchange(m_wayBack, {}); }

private:
    Session<yard::Rules>& m_session;
    const StarLedger& m_stars;
    const OwnBests& m_bests;
    QString m_wayBack;
};
