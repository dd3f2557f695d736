#pragma once

#include "core/random.h"
#include "games/goods/rules/game.h"

// New orders for wagons that stay where they stand.
namespace goods {

// The job's layout and start, and orders of its shapes for other wagons, with a proven par. Grade 0
// is any such job; 1 to 3 are the second easiest, the middle and the hardest of nine. It is empty
// if no other orders were found, or if the search was stopped.
std::optional<Puzzle> nextJob(const Job& job, int grade, core::Random& random,
                              const core::Budget& budget = {standardStates});

// So many jobs, each from where the last one's solution ends. There are fewer if nextJob fails.
std::vector<Puzzle> chainFrom(Job job, int count, int grade, core::Random& random,
                              const core::Budget& budget = {standardStates});

// The layout, with the wagons where its solution leaves them.
Job finished(const Puzzle& puzzle);

} // namespace goods
