#pragma once

#include "games/dig/rules/game.h"
#include "games/dig/rules/level_set.h"
#include "storage/bests.h"

#include <QtQmlIntegration/qqmlintegration.h>

// The relics on the shelf, and the best score of each endless mode.
class DigRecords : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int bestScore READ bestScore NOTIFY changed)
    Q_PROPERTY(int bestOvertime READ bestOvertime NOTIFY changed)
    Q_PROPERTY(int relicKinds READ relicKinds CONSTANT)
    // How many of the kinds are on the shelf.
    Q_PROPERTY(int kindsFound READ kindsFound NOTIFY changed)

public:
    explicit DigRecords(SaveFolder& saves, QObject* parent = nullptr);

    int bestScoreIn(const QString& mode) const { return m_scores.of(mode); }
    int bestScore() const { return bestScoreIn("endless"); }
    int bestOvertime() const { return bestScoreIn("overtime"); }
    static int relicKinds() { return dig::set::lastLevel; }
    int kindsFound() const;
    // A dig gives each of its relics once, however often it is played.
    Q_INVOKABLE int countOf(int kind) const;
    Q_INVOKABLE static QString nameOf(int kind);
    Q_INVOKABLE static QString storyOf(int kind);

    void shelve(const dig::Position& position);
    void scoreIn(const QString& mode, int points);

signals:
    void changed();

private:
    Bests m_shelf;
    Bests m_scores;
};
