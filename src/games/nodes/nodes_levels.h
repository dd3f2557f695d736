#pragma once

#include "session/sketch.h"

#include <QCoreApplication>
#include <QStringList>

// The words and pictures of the fixed levels.
class NodesLevels {
    Q_DECLARE_TR_FUNCTIONS(NodesLevels)

public:
    static QStringList groups();
    // What the first level of its group teaches.
    static QString ideaOf(int level);
    static QString farewell();
    // Inks: the field, a post, a lamp, a dark lamp, the beam, a screen.
    static Sketch sketchOf(int level);
};
