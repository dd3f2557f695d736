#pragma once

#include "core/days.h"
#include "games/goods/rules/play.h"
#include "session/session.h"
#include "session/star_ledger.h"

#include <QtQmlIntegration>

// Deals Inglenook and the daily jobs, opens a player's own, and keeps their records.
class GoodsLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Each has a game to go on with.
    Q_PROPERTY(bool inglenookWaits READ inglenookWaits NOTIFY changed)
    Q_PROPERTY(bool ownJobWaits READ ownJobWaits NOTIFY changed)

public:
    GoodsLibrary(Session<goods::Rules>& session, StarLedger& ledger, SaveFolder& saves,
                 QObject* parent);

    // Only the best of each grade of each level counts.
    static StarLedger::Book inglenookStars();
    // What keeps that text from being played, as far as a moment's search can tell; or nothing.
    static QString complaintAbout(const QString& text);
    // Such as "5-3-3".
    Q_INVOKABLE static QString titleOfLevel(int level);
    Q_INVOKABLE static QString titleOfGrade(int grade);
    Q_INVOKABLE static QString parsOf(int level, int grade);

    Q_INVOKABLE int starsOf(int level, int grade) const;
    // How many jobs of that grade have earned at least so many stars.
    Q_INVOKABLE int countOf(int level, int grade, int stars) const;
    core::Days days() const;
    Q_INVOKABLE bool isDailyInPlay() const { return m_session.current().puzzle->day.has_value(); }
    bool inglenookWaits() const;
    bool ownJobWaits() const;

    Q_INVOKABLE void openInglenook();
    Q_INVOKABLE void openOwnJob();
    void openDay(int day);
    Q_INVOKABLE void deal(int level, int grade);
    void deal(std::uint64_t seed, int level, int grade);
    // It gives what is wrong, or nothing.
    Q_INVOKABLE QString playCode(const QString& text);
    // The job in play has been won, and on time if it is a daily.
    void record(int stars, bool onTime);

signals:
    void changed();
    // A longer search has shown that the job asked for cannot be done.
    void foundImpossible();

private:
    Session<goods::Rules>& m_session;
    StarLedger& m_ledger;
    Bests m_onTime;
};
