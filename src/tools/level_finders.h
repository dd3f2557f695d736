#pragma once

#include "core/level_table.h"

#include <cstdint>

// Each searches until it has a level that meets the standards of that number in its set.
core::LevelRow findMaze(int number, std::uint64_t seed);
core::LevelRow findNodes(int number, std::uint64_t seed);
core::LevelRow findDig(int number, std::uint64_t seed);
