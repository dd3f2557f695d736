#pragma once

#include "core/random.h"
#include "games/goods/rules/game.h"

// Alan Wright's Inglenook Sidings: make up a train on the long siding. Level 1 is the small yard,
// 3-2-2, and level 2 the full one, 5-3-3.
namespace goods {

inline constexpr int lastLevel = 2;
inline constexpr int lastGrade = 3;

struct Pars {
    int least = 0;
    int most = 0;
};

// Grade 0 stands for all three.
Pars parsOf(int level, int grade);
// From 1.
int gradeOf(int level, int par);

// The same seed, level and grade give the same job on every platform and in every release.
Puzzle deal(std::uint64_t seed, int level, int grade = 0);

// The job's wagons, dealt anew over its tracks. They must fit there as they stand.
State shuffled(const Job& job, core::Random& random);

} // namespace goods
