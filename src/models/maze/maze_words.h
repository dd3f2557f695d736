#pragma once

#include "games/maze/game.h"
#include "games/maze/hint.h"
#include "games/maze/text.h"

#include <QCoreApplication>

// Arrow Maze in the player's language. For people, rows and columns count from 1.
class MazeWords {
    Q_DECLARE_TR_FUNCTIONS(MazeWords)

public:
    static QString kind(maze::Square square);
    static QString start();
    // Fills a sentence's next two placeholders with that square's row and column.
    static QString located(const QString& sentence, int square, int width);
    static QString place(int square, int width);
    // That square's kind and place.
    static QString thing(const QString& kind, int square, int width);

    static QString grade(int grade);
    static QString title(const maze::Origin& origin);
    // What a player should know of a board before they begin. Most have nothing.
    static QString note(const maze::Origin& origin);

    static QString refusal(maze::Refusal refusal);
    static QString hint(const maze::Hint& hint, int width);
    static QString crash(maze::Fate fate);
    static QString verdict(const maze::Solution& solution);
    static QString error(const maze::TextError& error);
};
