#pragma once

#include "games/dig/rules/proof.h"

#include <QCoreApplication>

// Dig Site in the player's language. Rows and columns count from 1.
class DigWords {
    Q_DECLARE_TR_FUNCTIONS(DigWords)

public:
    static QString block(int kind, int cell, int side);
    static QString relic(int kind);
    // A line for the shelf.
    static QString story(int kind);
    static QString queue(const dig::Cells& queues, int column, int side);
    static QString aim(dig::Aim aim);
    // What the slide that is held would come to.
    static QString forecast(const dig::State& state, const dig::Outcome& outcome);
    // Empty for none.
    static QString earned(int slides);
    static QString buried(const dig::Relic& relic);
    static QString hint(int from, int to, int side, bool wins);
    // The points of each wave so far.
    static QString chain(const QList<int>& scores);

private:
    static QString kindOf(int kind);
};
