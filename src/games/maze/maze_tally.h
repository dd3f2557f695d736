#pragma once

#include "games/maze/maze_run.h"
#include "storage/bests.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// What the player has won on boards that come with no stars of their own, and which of a board's
// fewest placements they have found.
class MazeTally : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    MazeTally(MazeModel& maze, MazeRun& run, SaveFolder& saves, QObject* parent);

    // The best of each grade, added up.
    static int starsIn(const Bests& wins);
    int stars() const { return starsIn(m_wins); }
    // The generated boards of that grade that have earned at least so many stars.
    Q_INVOKABLE int winsIn(int grade, int stars) const { return countIn(m_wins, grade, stars); }
    // Of a board from a code, a file or the editor.
    int starsOf(const maze::Board& board) const;
    // How many of the fewest placements the player has found, if the board in play has several.
    QString placements() const;

signals:
    void changed();

private:
    static int countIn(const Bests& wins, int grade, int stars);
    void record();

    MazeModel& m_maze;
    Bests m_wins;
    Bests m_found;
    // The board whose placements were last counted.
    maze::Board m_counted;
    std::uint64_t m_count = 0;
    Task m_counting;
};
