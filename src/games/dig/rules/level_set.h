#pragma once

#include "core/level_table.h"
#include "games/dig/rules/game.h"

#include <span>

// The fixed levels, which count from 1. The first of each group teaches its idea.
namespace dig::set {

// Queues, rock, lines of four, and all together.
inline constexpr int groups = 4;
inline constexpr int groupSize = 6;
inline constexpr int lastLevel = groups * groupSize;
// This one teaches too. No dig before it needs a chain.
inline constexpr int chainLesson = 2;

// As levels.tsv lists them.
std::span<const core::LevelRow> rows();
Site levelOf(int number);

} // namespace dig::set
