#pragma once

#include "core/standing.h"
#include "session/game_status.h"

#include <QCoreApplication>

// What every game says of how the player is doing.
class StandingWords {
    Q_DECLARE_TR_FUNCTIONS(StandingWords)

public:
    // The moves, and par and the target if there are any.
    static QList<GameFigure> figures(const core::Standing& standing);
    // Of one more move, after that much help.
    static QString price(core::Help help);
    // Puts a tick or a cross beside par.
    static void markPar(GameStatus& status, bool isInReach);
    static QString outcome(const core::Standing& standing);
    // Fills in the result card, but for its heading. `bestStars` are those of the best try.
    static void fillCard(GameStatus& status, const core::Standing& standing, const QString& outcome,
                         int bestStars);

private:
    static QString nextStar(const core::Standing& standing, int stars);
    static GameFigure par(const core::Standing& standing);
};
