#pragma once

#include "audio/synthesis.h"
#include "models/games.h"

// Says which sound goes with each thing that happens in the games.
void connectSounds(Games& games, const std::function<void(audio::Sound)>& play);
