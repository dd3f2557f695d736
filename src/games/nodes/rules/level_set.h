#pragma once

#include "core/level_table.h"
#include "games/nodes/rules/rules.h"

#include <span>

// The fixed levels, which count from 1. The first of each group teaches its idea.
namespace nodes::set {

// Posts, fixed nodes, dark lamps and screens.
inline constexpr int groups = 4;
inline constexpr int groupSize = 9;
inline constexpr int lastLevel = groups * groupSize;

// As levels.tsv lists them.
std::span<const core::LevelRow> rows();
Puzzle levelOf(int number);

} // namespace nodes::set
