#pragma once

#include "session/sketch.h"

#include <QCoreApplication>
#include <QStringList>

// The words and pictures of the fixed levels.
class DigLevels {
    Q_DECLARE_TR_FUNCTIONS(DigLevels)

public:
    static QStringList groups();
    // What that level teaches, or else the first of its group.
    static QString ideaOf(int level);
    static QString farewell();
    // Inks: the pit, each kind of block and rock by its number, rubble, a relic.
    static Sketch sketchOf(int level);
};
