#pragma once

#include <QCoreApplication>

// A square of a board in the player's language. For people, rows and columns count from 1.
class GridWords {
    Q_DECLARE_TR_FUNCTIONS(GridWords)

public:
    // Fills a sentence's next two placeholders with that square's row and column.
    static QString located(const QString& sentence, int square, int width)
    {
        return sentence.arg(square / width + 1).arg(square % width + 1);
    }

    // That square's kind and place.
    static QString thing(const QString& kind, int square, int width)
    {
        //: For a screen reader. %1 is what is on the square, such as "Left arrow".
        return located(tr("%1: row %2, column %3").arg(kind), square, width);
    }
};
