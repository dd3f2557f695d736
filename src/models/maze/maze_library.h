#pragma once

#include "models/maze/maze_run.h"
#include "models/maze/maze_saves.h"
#include "storage/save_folder.h"

// Opens the boards that come with the game, keeps their stars, and saves the game in play.
class MazeLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // The ids of the boards.
    Q_PROPERTY(QStringList lessons READ lessons CONSTANT)
    Q_PROPERTY(QStringList classics READ classics CONSTANT)
    Q_PROPERTY(int stars READ stars NOTIFY changed)

public:
    MazeLibrary(MazeModel& maze, MazeRun& run, SaveFolder& saves, QObject* parent = nullptr);

    static QStringList lessons();
    static QStringList classics();
    int stars() const;
    Q_INVOKABLE int starsOf(const QString& id) const { return m_stars.of(id); }
    Q_INVOKABLE static QString titleOf(const QString& id);
    Q_INVOKABLE static QString titleOfGrade(int grade);

    // Opens the first lesson, unless there is a game or one is on its way.
    void resume();
    Q_INVOKABLE void open(const QString& id);
    Q_INVOKABLE void deal(int grade);
    void deal(std::uint64_t seed, int grade);
    // The next of the catalogue, or else a new board.
    Q_INVOKABLE void openNext();

signals:
    void changed();

private:
    void record(bool won);

    MazeModel& m_maze;
    Bests m_stars;
};
