#pragma once

#include "session/game_model.h"
#include "support/patience.h"

inline bool helpedIn(const core::Standing& standing)
{
    return standing.help != core::Help::None;
}

// Asks for both halves of a hint.
inline void showAMove(GameModel& game)
{
    for (int half = 0; half < 2; ++half) {
        game.askHint();
        QTRY_VERIFY(!game.isLookingForAHint());
    }
}
