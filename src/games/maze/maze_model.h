#pragma once

#include "games/maze/rules/game.h"
#include "session/session.h"
#include "session/task.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

#include <functional>

// The board in play, and the player's arrows on it. Arrows go by their numbers, 1 to 4.
class MazeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)
    // Its place in the catalogue from 1, or 0; and its grade, or 0.
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(int grade READ grade NOTIFY changed)
    Q_PROPERTY(int placed READ placed NOTIFY changed)
    // -1 if no solution is known.
    Q_PROPERTY(int fewest READ fewest NOTIFY changed)
    Q_PROPERTY(bool proven READ isProven NOTIFY changed)
    Q_PROPERTY(bool helped READ isHelped NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    // How many of each arrow are still to place.
    Q_PROPERTY(QList<int> left READ left NOTIFY changed)
    // The arrow that a tap places, or 0 if none is left.
    Q_PROPERTY(int held READ held NOTIFY changed)
    // Why the trolley cannot start yet, and why the last command did nothing. Either may be empty.
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    explicit MazeModel(QObject* parent = nullptr);

    Session<maze::Position>& session() { return m_session; }
    Finish best() const { return m_session.best(); }
    const std::optional<maze::Game>& game() const { return m_session.game(); }
    // A blank while there is no game.
    const maze::Position& position() const { return m_session.current(); }
    const maze::Puzzle& puzzle() const { return *position().puzzle; }
    // The board with the player's arrows on it.
    maze::Board laid() const { return *maze::place(puzzle().board, position().placed); }

    void setGame(maze::Game game);
    // Makes and solves a board off this thread, then plays it. Undo brings back the one before.
    void open(std::function<maze::Board()> make, const maze::Origin& origin);
    // The same for a board that is slow to make. `make` gives nothing if it is stopped.
    void open(std::function<std::optional<maze::Board>(const core::Budget&)> make,
              const maze::Origin& origin);
    void markHelped();
    void refuse(maze::Refusal refusal, int square);
    void forgetRefusal() { m_refusal.reset(); }

    bool isReady() const { return game().has_value(); }
    bool isBusy() const { return m_task.isRunning(); }
    static QString titleOf(const maze::Origin& origin);
    QString title() const;
    QString note() const;
    int number() const;
    // Its place among the fixed levels, or 0.
    int level() const;
    bool isLesson() const;
    int grade() const { return puzzle().origin.grade; }
    int placed() const { return static_cast<int>(position().placed.size()); }
    int fewest() const;
    bool isProven() const { return puzzle().solution.proven; }
    bool isHelped() const { return position().helped; }
    int stars() const { return maze::starsFor(position()); }
    QList<int> left() const;
    int held() const;
    QString obstacle() const;
    QString refusal() const;
    bool canUndo() const { return m_session.canTravel(-1, false); }
    bool canRedo() const { return m_session.canTravel(1, false); }

    Q_INVOKABLE void hold(int arrow);
    // Takes back the player's arrow there, or else places the held one.
    Q_INVOKABLE void tap(int square);
    // Each of these two replaces an arrow of the player's that is in the way.
    Q_INVOKABLE void place(int square, int arrow);
    Q_INVOKABLE void shift(int from, int to);
    Q_INVOKABLE void takeBack(int square);
    Q_INVOKABLE void clear();
    // Lays the fewest arrows in place of the player's. It counts as help.
    Q_INVOKABLE void laySolution();
    // For a key that is held down, `withinBoard` stops them where the board would change.
    Q_INVOKABLE void undo(bool withinBoard = false) { travel(-1, withinBoard); }
    Q_INVOKABLE void redo(bool withinBoard = false) { travel(1, withinBoard); }

    Q_INVOKABLE void cancel();
    Q_INVOKABLE double progress() const { return m_task.progress(); }

signals:
    void changed();
    // The board or its arrows are other than they were.
    void moved();
    // There is something new to save.
    void gameChanged();
    void arrowPlaced();
    void refused(int square);
    void cancelled();
    // For a screen reader.
    void said(const QString& sentence);

private:
    std::optional<maze::Arrow> ownAt(int square) const;
    void put(maze::Arrows arrows, maze::Arrow arrow);
    void push(maze::Arrows arrows);
    void travel(int by, bool withinBoard);
    void tellChanges(const maze::Board& before);
    void publish();

    Session<maze::Position> m_session;
    Task m_task;
    // 0 until the player has chosen.
    int m_held = 0;
    std::optional<maze::Refusal> m_refusal;
};
