#pragma once

#include "games/nodes/rules/rules.h"

namespace nodes {

inline constexpr int lastLevel = 9999;
inline constexpr int hiddenGap = 150;
inline constexpr int targetGap = 50;
// A target lies in a band this wide along the hidden beam: on it, but for rounding.
inline constexpr int hiddenBand = 2;

struct Size {
    int nodes = 0;
    int targets = 0;
    // How many stretches of the hidden beam have at least three targets.
    int lines = 0;
};

inline constexpr Size classicSize{4, 5, 0};
inline constexpr Size largestSize{7, 15, 4};

Size sizeOf(int level);

// If that many draws all fail, it deals from seed 0, which is known to succeed for every size.
Puzzle deal(std::uint64_t seed, int level, Size size, int draws = 1000);

// Whether it keeps the spacing rules, has its targets on the hidden beam, and starts unsolved.
bool isSound(const Puzzle& puzzle);

} // namespace nodes
