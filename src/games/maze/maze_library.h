#pragma once

#include "games/maze/maze_run.h"
#include "games/maze/maze_saves.h"
#include "session/level_set.h"

// Opens the boards that come with the game, keeps their stars, and saves the game in play.
class MazeLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // The ids of the boards.
    Q_PROPERTY(QStringList lessons READ lessons CONSTANT)
    Q_PROPERTY(QStringList classics READ classics CONSTANT)
    Q_PROPERTY(LevelSet* levelSet READ levelSet CONSTANT)
    // Of the lessons and the classics.
    Q_PROPERTY(int stars READ stars NOTIFY changed)

public:
    MazeLibrary(MazeModel& maze, MazeRun& run, SaveFolder& saves, QObject* parent = nullptr);

    static QStringList lessons();
    static QStringList classics();
    LevelSet* levelSet() { return &m_set; }
    const LevelSet& set() const { return m_set; }
    // A board that comes with the game is known for what it is, whatever it is called.
    maze::Origin originOf(const maze::NamedBoard& named) const;
    Q_INVOKABLE static QVariant sketchOf(const QString& id);
    int stars() const;
    Q_INVOKABLE int starsOf(const QString& id) const { return m_stars.of(id); }
    Q_INVOKABLE static QString titleOf(const QString& id);
    Q_INVOKABLE static QString titleOfGrade(int grade);

    // Opens the first lesson, unless there is a game or one is on its way.
    void resume();
    // The same with the first of the fixed levels.
    void enter();
    void play(const maze::NamedBoard& named);
    Q_INVOKABLE void open(const QString& id);
    Q_INVOKABLE void deal(int grade);
    void deal(std::uint64_t seed, int grade);
    // The next of the catalogue, or else a new board.
    Q_INVOKABLE void openNext();

signals:
    void changed();
    // A board has been asked for from the map of the fixed levels.
    void levelOpened();

private:
    void openLevel(int level);
    void record(bool won);

    MazeModel& m_maze;
    Bests m_stars;
    LevelSet m_set;
};
