#pragma once

#include "core/standing.h"
#include "games/yard/rules/levels.h"

#include <array>
#include <cstdint>
#include <vector>

namespace yard {

struct LevelResult {
    int level = 0;
    int moves = 0;
    int par = 0;
    core::Help help = core::Help::None;

    int target() const { return par + targetAllowance; }

    bool operator==(const LevelResult&) const = default;
};

int starsFor(const LevelResult& result);

// The levels from `firstLevel` to the last, all dealt from one seed.
struct Run {
    std::uint64_t seed = 0;
    int firstLevel = 1;
    std::vector<LevelResult> cleared{};

    bool operator==(const Run&) const = default;
};

// The level being played; the last one once all are cleared.
int currentLevel(const Run& run);
bool isComplete(const Run& run);
// Records the current level as cleared, which makes the next one current.
Run advance(Run run, int moves, int par, core::Help help = core::Help::None);

struct Report {
    std::vector<LevelResult> levels;
    int moves = 0;
    int targets = 0;
    int stars = 0;
    // Every level of the run is cleared, in no more moves than the targets add up to.
    bool won = false;

    int cleared() const { return static_cast<int>(levels.size()); }
};

Report report(const Run& run);

// The stars of one run that each rank takes. The last is par on every level.
inline constexpr std::array rankStars{0, 6, 14, 22, 30, 3 * lastLevel};
// From 0.
int rankFor(int stars);
// The cleared level that went worst, or 0 if all earned three stars.
int weakestLevel(const Run& run);

} // namespace yard
