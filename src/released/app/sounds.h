#pragma once

#include "models/games.h"

inline void connectSounds(Games& games, const std::function<void(audio::Sound)>& play)
{
    QObject::connect(&games.host(), &GameHost::sounded, &games, play);
}
