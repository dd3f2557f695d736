#pragma once

#include "games/maze/maze_model.h"
#include "session/star_ledger.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// What the player has won on boards that come with no stars of their own, and which of a board's
// fewest placements they have found.
class MazeTally : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    MazeTally(MazeModel& maze, StarLedger& ledger, SaveFolder& saves, QObject* parent);

    // Only the best of each grade counts.
    static StarLedger::Book book();
    // The generated boards of that grade that have earned at least so many stars.
    Q_INVOKABLE int winsIn(int grade, int stars) const;
    // Of a board from a code, a file or the editor.
    int starsOf(const maze::Board& board) const;
    // How many of the fewest placements the player has found, if the board in play has several.
    QString placements() const;
    // The board in play has been won.
    void record(int stars);

signals:
    void changed();

private:
    MazeModel& m_maze;
    StarLedger& m_ledger;
    Bests m_found;
    // The board whose placements were last counted.
    maze::Board m_counted;
    std::uint64_t m_count = 0;
    Task m_counting;
};
