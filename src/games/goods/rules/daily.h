#pragma once

#include "games/goods/rules/game.h"

// A job of plain wagons for each day. Days count from 1 January 1970.
namespace goods {

// Rises from Monday to Sunday.
int dailyPar(int day);
// The same job for everyone on that date, in every release.
Puzzle dailyJob(int day);

} // namespace goods
