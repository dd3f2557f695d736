#pragma once

#include "games/maze/maze_model.h"
#include "games/maze/maze_saves.h"
#include "session/star_ledger.h"

// Opens the boards that come with the game.
class MazeLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // The ids of the boards.
    Q_PROPERTY(QStringList classics READ classics CONSTANT)

public:
    MazeLibrary(MazeModel& maze, const StarLedger& stars, QObject* parent)
        : QObject(parent), m_maze(maze), m_stars(stars)
    {
    }

    static QStringList classics();
    // A board that comes with the game is known for what it is, whatever it is called.
    static maze::Origin originOf(const maze::NamedBoard& named);
    Q_INVOKABLE static QVariant sketchOf(const QString& id);
    Q_INVOKABLE int starsOf(const QString& id) const
    {
        return m_stars.in(maze_saves::recordsName).of(id);
    }
    Q_INVOKABLE static QString titleOf(const QString& id);
    Q_INVOKABLE static QString titleOfGrade(int grade);

    void play(const maze::NamedBoard& named);
    Q_INVOKABLE void open(const QString& id);
    Q_INVOKABLE void deal(int grade);
    void deal(std::uint64_t seed, int grade);
    // The id of the classic board after the one in play, or nothing.
    QString nextClassic() const;

private:
    MazeModel& m_maze;
    const StarLedger& m_stars;
};
