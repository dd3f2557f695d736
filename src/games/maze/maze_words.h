#pragma once

#include "games/maze/rules/game.h"
#include "games/maze/rules/hint.h"
#include "games/maze/rules/pack.h"
#include "text/grid_words.h"

#include <QCoreApplication>

// Arrow Maze in the player's language.
class MazeWords : public GridWords {
    Q_DECLARE_TR_FUNCTIONS(MazeWords)

public:
    static QString kind(maze::Square square);
    static QString start();
    static QString place(int square, int width);

    static QString grade(int grade);
    static QString title(const maze::Origin& origin);
    // What a player should know of a board before they begin. Most have nothing.
    static QString note(const maze::Origin& origin);

    static QString refusal(maze::Refusal refusal);
    static QString hint(const maze::Hint& hint, int width);
    static QString idea(const maze::Idea& idea, int width);
    static QString crash(maze::Fate fate);
    static QString verdict(const maze::Solution& solution);
    static QString error(const maze::TextError& error);
    static QString packError(const maze::PackError& error);
};
