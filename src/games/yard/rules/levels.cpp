#include "games/yard/rules/levels.h"

#include "core/random.h"
#include "games/yard/rules/rule_of_thumb.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace yard {

const Level& levelOf(int level)
{
    static const std::array<Level, lastLevel> ladder{{
        {4, {2, 2}, 0},
        {5, {2, 2}, 0},
        {6, {3, 2}, 0},
        {7, {3, 2}, 1},
        {8, {3, 3}, 1},
        {9, {4, 3}, 1},
        {10, {4, 3}, 2},
        {11, {4, 4}, 2},
        {12, {3, 3, 3}, 2},
        {13, {4, 3, 3}, 3},
        {14, {4, 4, 3}, 3},
        {15, {5, 4, 3}, 4},
    }};
    return ladder.at(static_cast<std::size_t>(level) - 1);
}

State start(std::uint64_t seed, int level)
{
    return deal(seed, level).yard;
}

Puzzle deal(std::uint64_t seed, int level)
{
    const Level& shape = levelOf(level);
    const int leastPar = (3 * shape.wagons + 1) / 2;
    core::Random random(seed, static_cast<std::uint64_t>(level));
    while (true) {
        Train train(static_cast<std::size_t>(shape.wagons));
        std::iota(train.begin(), train.end(), 1);
        random.shuffle(train);
        const State yard = freshYard(shape.sidings, train);

        const auto thumb = ruleOfThumb(yard);
        if (!thumb) {
            continue;
        }
        const int mostPar = static_cast<int>(thumb->size()) - shape.leastTrap;
        if (mostPar < leastPar) {
            continue;
        }
        // With a budget, the choice would change whenever the solver did.
        Puzzle puzzle = puzzleFor(yard, {.states = core::Budget::unlimited});
        if (puzzle.par() >= leastPar && puzzle.par() <= mostPar) {
            return puzzle;
        }
    }
}

std::uint64_t seedForNewcomer(std::uint64_t seed)
{
    for (;; ++seed) {
        const Train train = start(seed, 1).arrival;
        std::ptrdiff_t crossed = 0;
        for (auto wagon = train.begin(); wagon != train.end(); ++wagon) {
            crossed +=
                std::count_if(wagon, train.end(), [&](Wagon later) { return later < *wagon; });
        }
        if (crossed >= 2) {
            return seed;
        }
    }
}

} // namespace yard
