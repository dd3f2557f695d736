#pragma once

#include "games/yard/yard_model.h"

#include <QCoreApplication>

// Talks a newcomer through level 1. Each prompt follows from the position, so any legal move is
// fine, and it knows no solution, so it does not count as help.
class YardCoach {
    Q_DECLARE_TR_FUNCTIONS(YardCoach)

public:
    struct Advice {
        QString prompt{};
        // The track that the prompt speaks of, or empty.
        QString track{};
    };

    static Advice adviceFor(const YardModel& model);
};
