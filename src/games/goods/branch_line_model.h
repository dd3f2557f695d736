#pragma once

#include "games/goods/rules/branch_line.h"
#include "games/goods/rules/play.h"
#include "games/goods/rules/signs.h"
#include "session/own_bests.h"
#include "session/session.h"
#include "session/star_ledger.h"
#include "storage/settings.h"

// The player's journey along the Branch Line. Stops count from 1, and jobs from 0 along the whole
// line.
class BranchLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int stops READ stops CONSTANT)
    // The job last in play, and its stop, where the train stands.
    Q_PROPERTY(int job READ job NOTIFY changed)
    Q_PROPERTY(int stop READ stop NOTIFY changed)
    // The job to go on with, or -1 if all are solved; and where that is.
    Q_PROPERTY(int nextJob READ nextJob NOTIFY changed)
    Q_PROPERTY(int nextStop READ nextStop NOTIFY changed)
    Q_PROPERTY(int finishedStop READ finishedStop NOTIFY changed)

public:
    BranchLine(Session<goods::Rules>& session, StarLedger& ledger, OwnBests& bests,
               SaveFolder& saves, Settings& settings, QObject* parent);

    Q_INVOKABLE static QString titleOf(int stop);
    Q_INVOKABLE static QString ideaOf(int stop);
    // Of the engine that a stop brings; 0 is the first engine.
    Q_INVOKABLE static QString engineOf(int stop);
    Q_INVOKABLE static QString nameOf(int job);
    Q_INVOKABLE static bool isOptional(int job) { return goods::line::jobs()[job].optional; }
    Q_INVOKABLE static int parOf(int job) { return goods::line::jobs()[job].par; }

    Q_INVOKABLE static QVariant sketchOf(int job);
    static int stops() { return goods::line::lastStop; }
    int job() const;
    int stop() const { return goods::line::jobs()[job()].stop; }
    int nextJob() const;
    int nextStop() const;
    // Where the map last showed the engine, with 0 for the sorting yard. From now on that is at the
    // next stop.
    Q_INVOKABLE int travel();
    // The job's stop if it is finished and the player has not been told; or 0.
    int finishedStop() const;
    bool isEndingDue() const;
    Q_INVOKABLE int stars() const;
    Q_INVOKABLE int starsOf(int job) const { return m_stars.at(job); }
    // The player's fewest moves, or 0.
    Q_INVOKABLE int bestOf(int job) const;
    // A job that is solved has such a sign.
    bool hasMet(goods::Sign::Kind kind) const
    {
        return (m_signsMet >> static_cast<int>(kind) & 1) != 0;
    }
    Q_INVOKABLE int starsAt(int stop) const;
    // How many more jobs of the stop before it will open that stop.
    Q_INVOKABLE int jobsToOpen(int stop) const
    {
        return goods::line::solvedToGoOn - goods::line::solvedAt(m_stars, stop - 1);
    }
    // The jobs with at least so many stars; or only the optional ones among them.
    Q_INVOKABLE int countOf(int stars, bool optional) const;
    Q_INVOKABLE bool isOpen(int job) const;
    Q_INVOKABLE int jobsBefore(int job) const { return goods::line::jobsBefore(m_stars, job); }
    Q_INVOKABLE bool isStopOpen(int stop) const { return isOpen(goods::line::firstOf(stop)); }
    Q_INVOKABLE bool isFinished(int stop) const { return goods::line::isFinished(m_stars, stop); }
    Q_INVOKABLE bool isAllFinished() const { return goods::line::isLineFinished(m_stars); }

    // Goes on with the job last in play.
    void resume();
    // A job that was left half done goes on from there.
    Q_INVOKABLE void open(int job);
    // It opens even a job that is shut. False if the line has no such job.
    bool openIfOnTheLine(const goods::Job& job);
    void record(int job, int stars);
    // The player has seen the train leave the finished stop, or reach the end.
    void markArrived();
    Q_INVOKABLE void markEnded();

signals:
    void changed();

private:
    void begin(int job);

    void note(int job, int stars);

    Session<goods::Rules>& m_session;
    StarLedger& m_ledger;
    const OwnBests& m_bests;
    Settings& m_settings;
    Bests m_arrivals;
    goods::line::Stars m_stars{};
    unsigned m_signsMet = 0;
};
