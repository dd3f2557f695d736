#pragma once

#include "games/maze/maze_model.h"
#include "games/maze/square_model.h"

// The trolley's run, to be watched at any step. It never touches the player's arrows, and any
// change to them closes it.
class MazeRun : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int length READ length NOTIFY changed)
    // The square that the last step left, the arrow for its direction, and the square it reached.
    Q_PROPERTY(int from READ from NOTIFY changed)
    Q_PROPERTY(int heading READ heading NOTIFY changed)
    Q_PROPERTY(int at READ at NOTIFY changed)
    // Only at the last step.
    Q_PROPERTY(QString crash READ crash NOTIFY changed)
    Q_PROPERTY(QString whereabouts READ whereabouts NOTIFY changed)

public:
    explicit MazeRun(MazeModel& maze, QObject* parent = nullptr);

    // Every run takes at least one step.
    bool isOpen() const { return m_length > 0; }
    int step() const { return m_ride.steps; }
    int length() const { return m_length; }
    int from() const { return m_from; }
    int heading() const { return static_cast<int>(m_heading); }
    int at() const { return m_ride.at; }
    bool hasWon() const { return m_ride.fate == maze::Fate::Won; }
    QString crash() const;
    QString whereabouts() const;
    // After a crash, the arrows are back as they were put.
    MazeScene scene() const;

    // Opens it at step 0, or has the model say why it cannot.
    Q_INVOKABLE bool start();
    Q_INVOKABLE void seek(int step);
    Q_INVOKABLE void close();

signals:
    void changed();
    void started();
    void advanced();
    void ended(bool won);

private:
    void rewind();
    void advance();

    MazeModel& m_maze;
    int m_length = 0;
    maze::Ride m_ride;
    int m_from = 0;
    maze::Square m_heading = maze::Square::Right;
    std::vector<int> m_trail;
};
