#pragma once

#include "games/maze/rules/game.h"
#include "session/sketch.h"

#include <QCoreApplication>
#include <QStringList>

// The words and pictures of the fixed levels, and of any board in a list.
class MazeLevels {
    Q_DECLARE_TR_FUNCTIONS(MazeLevels)

public:
    static QStringList groups();
    // What the first level of its group teaches.
    static QString ideaOf(int level);
    static QString farewell();
    // Inks: a wall, the floor, an arrow, an open door, a locked door, the start.
    static Sketch sketchOfBoard(const maze::Board& board);
    static Sketch sketchOf(int level);

    static maze::Origin originOf(int level) { return {.id = "set-" + std::to_string(level)}; }
    // 0 for a board from anywhere else.
    static int levelOf(const maze::Origin& origin);
};
