#pragma once

#include "session/game_info.h"

// Every game, in the order of `games` in the top CMakeLists.txt. A first launch opens the first.
Catalogue catalogue();
