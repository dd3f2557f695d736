#pragma once

#include "games/yard/rules/game.h"

// Days count from 1 January 1970.
namespace yard {

// Rises from Monday to Sunday.
int dailyLevel(int day);

// The same yard for everyone on that date, in every release.
Setup dailySetup(int day);

} // namespace yard
