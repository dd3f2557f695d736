#pragma once

#include "games/yard/rules/records.h"
#include "session/row_model.h"
#include "storage/bests.h"

// The best result of each level, day and run.
class YardRecords : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Roles: level; stars, which is -1 until it is reached; and best and par, which are 0 until
    // there is a personal best.
    Q_PROPERTY(RowModel* levels READ levels CONSTANT)
    Q_PROPERTY(int highestLevel READ highestLevel NOTIFY changed)
    // The most stars that one run has earned.
    Q_PROPERTY(int bestRun READ bestRun NOTIFY changed)

public:
    YardRecords(SaveFolder& saves, QObject* parent);

    static yard::Records savedIn(SaveFolder& saves);
    static int levelStars(const yard::Records& records);
    static int allStars(const yard::Records& records);

    const yard::Records& records() const { return m_records; }
    RowModel* levels() { return &m_levels; }
    // Each yard of a level is new, so the picture is of one such yard.
    Q_INVOKABLE static QVariant sketchOf(int level);
    static QVariant sketchOfYard(const yard::State& fresh);
    // The highest that is open.
    int highestLevel() const;
    void setAllOpen(bool isOn);
    int bestRun() const;

    // Keeps what reaching that position proves. `late` is for a daily yard after its day.
    void note(const yard::Position& position, bool late);

signals:
    void changed();

private:
    void show();

    SaveFolder& m_saves;
    yard::Records m_records;
    Bests m_runs;
    RowModel m_levels;
    bool m_allOpen = false;
};
