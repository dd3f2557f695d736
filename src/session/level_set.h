#pragma once

#include "core/level_table.h"
#include "session/own_bests.h"
#include "session/sketch.h"
#include "session/star_ledger.h"
#include "storage/settings.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>
#include <functional>
#include <span>

// A game's fixed levels, which count from 1: their stars, and which of them a player may take.
class LevelSet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ count CONSTANT)
    Q_PROPERTY(int groupSize READ groupSize CONSTANT)

public:
    // So many unsolved levels are open, so that no single one holds a player up.
    static constexpr int keptOpen = 3;

    struct Source {
        std::span<const core::LevelRow> rows;
        // The groups' titles. They are all of one size.
        QStringList (*groups)();
        Sketch (*sketchOf)(int level);
        // A sentence for the ending.
        QString (*farewell)();
        std::function<void(int level)> open;
        // The level in play, or 0.
        std::function<int()> current{};
    };

    LevelSet(Source source, StarLedger& stars, const OwnBests& bests, const Settings& settings,
             QString save, QObject* parent);

    int count() const { return static_cast<int>(m_source.rows.size()); }
    int groupSize() const { return count() / static_cast<int>(m_source.groups().size()); }
    Q_INVOKABLE QString titleOfGroup(int level) const;
    // The first of a group teaches its idea.
    bool teaches(int level) const { return level % groupSize() == 1; }
    Q_INVOKABLE int parOf(int level) const { return m_source.rows[level - 1].par; }
    const std::string& codeOf(int level) const { return m_source.rows[level - 1].code; }
    // The player's fewest moves, or 0.
    Q_INVOKABLE int bestOf(int level) const;
    Q_INVOKABLE QVariant sketchOf(int level) const { return m_source.sketchOf(level).numbers(); }
    Q_INVOKABLE QString farewell() const { return m_source.farewell(); }

    Q_INVOKABLE int current() const { return m_source.current(); }
    Q_INVOKABLE int starsOf(int level) const
    {
        return m_stars.in(m_save).of(QString::number(level));
    }
    Q_INVOKABLE int stars() const { return m_stars.in(m_save).total(); }
    // The levels with at least so many stars.
    Q_INVOKABLE int countOf(int stars) const;
    // So many more levels must be solved before that one opens.
    Q_INVOKABLE int toOpen(int level) const;
    bool isOpen(int level) const { return toOpen(level) == 0; }
    // The next unsolved one, round and round. Once all are solved it is the one after, and 0 if
    // this level was the last, or has just finished the set.
    int nextAfter(int level) const;
    QString nextText(int level) const;

    Q_INVOKABLE void open(int level) const { m_source.open(level); }
    void record(int level, int stars);

private:
    Source m_source;
    StarLedger& m_stars;
    const OwnBests& m_bests;
    const Settings& m_settings;
    QString m_save;
    int m_finishedBy = 0;
};
