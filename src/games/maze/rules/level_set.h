#pragma once

#include "core/level_table.h"
#include "games/maze/rules/rules.h"

#include <span>

// The fixed levels, which count from 1. The first of each group teaches its idea.
namespace maze::set {

// Turning arrows, locked doors, open edges, and all together.
inline constexpr int groups = 4;
inline constexpr int groupSize = 12;
inline constexpr int lastLevel = groups * groupSize;

// As levels.tsv lists them.
std::span<const core::LevelRow> rows();
Board levelOf(int number);

} // namespace maze::set
