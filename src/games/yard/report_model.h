#pragma once

#include "games/yard/rules/run.h"
#include "session/row_model.h"

#include <QtQmlIntegration/qqmlintegration.h>

#include <cstdint>

// A run's end report: a row for each cleared level, and the totals.
class ReportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Roles: level, moves, target, stars, helped.
    Q_PROPERTY(RowModel* levels READ levels CONSTANT)
    Q_PROPERTY(int cleared READ cleared NOTIFY changed)
    Q_PROPERTY(int moves READ moves NOTIFY changed)
    Q_PROPERTY(int targets READ targets NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(bool won READ isWon NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString rank READ rank NOTIFY changed)
    // What the next rank takes. Empty at the top.
    Q_PROPERTY(QString nextRank READ nextRank NOTIFY changed)
    Q_PROPERTY(QString share READ share NOTIFY changed)
    // The level to practise, or 0.
    Q_PROPERTY(int weakestLevel READ weakestLevel NOTIFY changed)

public:
    explicit ReportModel(QObject* parent);

    RowModel* levels() { return &m_levels; }
    int cleared() const { return m_report.cleared(); }
    int moves() const { return m_report.moves; }
    int targets() const { return m_report.targets; }
    int stars() const { return m_report.stars; }
    bool isWon() const { return m_report.won; }
    // The win line or the loss line.
    QString verdict() const;
    Q_INVOKABLE static QString rankFor(int stars);
    QString rank() const { return rankFor(stars()); }
    QString nextRank() const;
    QString share() const;
    int weakestLevel() const { return yard::weakestLevel(m_run); }

    void show(const yard::Run& run);

signals:
    void changed();

private:
    RowModel m_levels;
    yard::Run m_run;
    yard::Report m_report;
};
