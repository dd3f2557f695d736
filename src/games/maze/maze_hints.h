#pragma once

#include "games/maze/maze_model.h"
#include "games/maze/rules/hint.h"

// One hint at a time, for the arrows as they stand. Any move drops it. A fixed level's first hint
// is the idea of its solution.
class MazeHints : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    // The square that it points at, or -1; and the arrow to put there, or 0.
    Q_PROPERTY(int square READ square NOTIFY changed)
    Q_PROPERTY(int arrow READ arrow NOTIFY changed)
    Q_PROPERTY(bool showsIdea READ showsIdea NOTIFY changed)

public:
    explicit MazeHints(MazeModel& maze, QObject* parent = nullptr);

    bool isThinking() const { return m_task.isRunning(); }
    // Hints are free in a lesson, and where they can only say to start or that nothing wins.
    bool areFree() const;
    QString message() const;
    int square() const;
    int arrow() const;
    bool showsIdea() const { return m_idea.has_value(); }

    Q_INVOKABLE void ask();
    Q_INVOKABLE void dismiss();
    Q_INVOKABLE double progress() const { return m_task.progress(); }

signals:
    void changed();

private:
    void show(const maze::Hint& hint);

    MazeModel& m_maze;
    Task m_task;
    std::optional<maze::Hint> m_hint;
    std::optional<maze::Idea> m_idea;
    // The way to win that the last hint led to, and the puzzle that it is for.
    std::optional<maze::Arrows> m_plan;
    std::shared_ptr<const maze::Puzzle> m_planned;
};
