#pragma once

#include "games/yard/report_model.h"
#include "games/yard/rules/play.h"
#include "session/session.h"

// A run through the twelve levels: its start, each next level, its end and its report.
class YardRun : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(ReportModel* report READ report CONSTANT)
    // Of the run that there is to go on with, or 0.
    Q_PROPERTY(int level READ level NOTIFY changed)
    Q_PROPERTY(bool ended READ hasEnded NOTIFY changed)
    // It was ended early, and an undo goes on with it.
    Q_PROPERTY(bool canResume READ canResume NOTIFY changed)

public:
    YardRun(Session<yard::Rules>& session, QObject* parent);

    ReportModel* report() { return &m_report; }
    int level() const;
    bool hasEnded() const { return m_session.current().ended && !m_session.isPreparing(); }
    bool canResume() const { return hasEnded() && !yard::isComplete(soFar()); }
    // Moves in hand against the targets; negative when over.
    int spareMoves() const;

    // Goes on with the run, or starts the first.
    Q_INVOKABLE void open();
    // Undo brings back the run that a new one replaces.
    Q_INVOKABLE void startFrom(int level);
    void start(std::uint64_t seed, int level);
    // From a solved level to the next one, or to the report after the last.
    void advance();
    Q_INVOKABLE void end();
    // Call it after each step.
    void follow();

signals:
    void changed();

private:
    // The better of this try and the best earlier one. It is what counts for the run.
    yard::LevelResult result() const;
    yard::Run soFar() const;
    bool isInPlay() const;
    void deal(const yard::Run& run, WayBack undo);

    Session<yard::Rules>& m_session;
    ReportModel m_report;
    // The next level is dealt ahead, so that no key after Return meets an empty yard.
    Task m_dealing;
    std::shared_ptr<const yard::Setup> m_aheadOf;
    std::optional<yard::Puzzle> m_ahead;
};
