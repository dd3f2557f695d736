#pragma once

#include "games/goods/branch_line_model.h"
#include "session/task.h"
#include "storage/bests.h"
#include "storage/settings.h"

// Deals Inglenook, opens a player's own jobs, and keeps the records.
class GoodsLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool inInglenook READ isInInglenook NOTIFY changed)
    Q_PROPERTY(bool inOwnJob READ isInOwnJob NOTIFY changed)
    Q_PROPERTY(bool hasInglenook READ hasInglenook NOTIFY changed)
    Q_PROPERTY(bool hasOwnJob READ hasOwnJob NOTIFY changed)

public:
    GoodsLibrary(GoodsModel& yard, BranchLine& line, SaveFolder& saves, Settings& settings,
                 QObject* parent);

    // The best of each grade of each level, added up.
    static int starsIn(const Bests& records);
    // What keeps that text from being played, as far as a moment's search can tell; or nothing.
    static QString complaintAbout(const QString& text);
    // Such as "5-3-3".
    Q_INVOKABLE static QString titleOfLevel(int level);
    Q_INVOKABLE static QString titleOfGrade(int grade);
    Q_INVOKABLE static QString parsOf(int level, int grade);

    int stars() const { return starsIn(m_records); }
    Q_INVOKABLE int starsOf(int level, int grade) const;
    // How many jobs of that grade have earned at least so many stars.
    Q_INVOKABLE int countOf(int level, int grade, int stars) const;

    bool isInInglenook() const;
    bool isInOwnJob() const;
    bool hasInglenook() const;
    bool hasOwnJob() const;
    bool isPreparing() const { return m_deal.isRunning(); }
    double progress() const { return m_deal.progress(); }
    // Why the last job that was asked for did not open. It lasts until the next step.
    QString problem() const { return m_problem; }

    void resume();
    Q_INVOKABLE void openInglenook();
    Q_INVOKABLE void openOwnJob();
    Q_INVOKABLE void deal(int level, int grade);
    void deal(std::uint64_t seed, int level, int grade);
    // It gives what is wrong, or nothing.
    Q_INVOKABLE QString playCode(const QString& text);
    void cancel();

signals:
    void changed();

private:
    // `make` gives nothing for a job that has no solution.
    void prepare(const QString& mode,
                 std::function<std::optional<goods::Puzzle>(core::Budget)> make);
    void record();

    GoodsModel& m_yard;
    BranchLine& m_line;
    Settings& m_settings;
    Bests m_records;
    Task m_deal;
    QString m_problem;
};
