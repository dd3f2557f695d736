#pragma once

#include "games/dig/rules.h"

#include <QCoreApplication>

// Dig Site in the player's language. Rows and columns count from 1.
class DigWords {
    Q_DECLARE_TR_FUNCTIONS(DigWords)

public:
    static QString block(int kind, int cell, int side);
    static QString relic(int kind);
    static QString buried(const dig::Relic& relic);
    static QString hint(int from, int to, int side, bool wins);
    // The points of each wave so far.
    static QString chain(const QList<int>& scores);
};
