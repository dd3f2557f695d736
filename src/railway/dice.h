#pragma once

#include "core/random.h"

#include <cmath>

namespace railway {

// The seeded choices that make one view of a place.
class Dice : public core::Random {
public:
    using Random::Random;

    double between(double low, double high) { return std::lerp(low, high, below(1000) / 999.0); }
};

} // namespace railway
