#pragma once

#include "games/maze/rules/play.h"
#include "session/session.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

#include <functional>

// The board in play, and the player's arrows on it. Arrows go by their numbers, 1 to 4.
class MazeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    // How many of each arrow are still to place.
    Q_PROPERTY(QList<int> left READ left NOTIFY changed)
    // The arrow that a tap places, or 0 if none is left.
    Q_PROPERTY(int held READ held NOTIFY changed)
    // Why the trolley cannot start yet, or nothing.
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)

public:
    explicit MazeModel(QObject* parent);
    ~MazeModel() override;

    Session<maze::Rules>& session() { return m_session; }
    const maze::Position& position() const { return m_session.current(); }
    const maze::Puzzle& puzzle() const { return *position().puzzle; }
    // The board with the player's arrows on it.
    maze::Board laid() const { return *maze::place(puzzle().board, position().placed); }

    // Makes and solves a board off this thread, then plays it. `make` gives nothing if it is
    // stopped.
    void open(std::function<std::optional<maze::Board>(const core::Budget&)> make,
              const maze::Origin& origin);
    void open(const maze::Board& board, const maze::Origin& origin);
    // Call it after each step of the session.
    void follow(const maze::Rules::Step& step);
    void refuse(maze::Refusal refusal, int square);
    void forgetRefusal() { m_refusal.reset(); }

    bool isReady() const { return m_session.hasGame(); }
    static QString titleOf(const maze::Origin& origin);
    QString title() const;
    QString note() const;
    // Its place in the catalogue, and among the fixed levels. Each is 0 if it has none.
    int number() const;
    int level() const;
    bool isLesson() const;
    QList<int> left() const;
    int held() const;
    QString obstacle() const;
    // Why the last command did nothing. Empty if it did something.
    QString refusal() const;

    Q_INVOKABLE void hold(int arrow);
    // Takes back the player's arrow there, or else places the held one.
    Q_INVOKABLE void tap(int square);
    // Each of these two replaces an arrow of the player's that is in the way.
    Q_INVOKABLE void place(int square, int arrow);
    Q_INVOKABLE void shift(int from, int to);
    Q_INVOKABLE void takeBack(int square);

signals:
    void changed();
    // The board or its arrows are other than they were.
    void moved();
    void arrowPlaced();
    void refused(int square);
    // For a screen reader.
    void said(const QString& sentence);

private:
    std::optional<maze::Arrow> ownAt(int square) const;
    void put(maze::Arrows arrows, maze::Arrow arrow);
    void tellChanges(const maze::Board& before);

    Session<maze::Rules> m_session;
    // 0 until the player has chosen.
    int m_held = 0;
    std::optional<maze::Refusal> m_refusal;
};
