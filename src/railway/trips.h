#pragma once

#include "railway/choreography.h"

namespace railway {

// The longest a trip into a lane and back may take.
inline constexpr qreal tripSeconds = 0.95;

// In a closed plan: for each haul the engine runs in with its wagons, buffers up, uncouples and
// draws out, or else runs round.
Script trips(const Layout& layout, Lineup lineup, Spot engine, std::span<const Haul> hauls);

} // namespace railway
