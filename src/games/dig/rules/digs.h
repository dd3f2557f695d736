#pragma once

#include "games/dig/rules/rules.h"

namespace dig {

inline constexpr int lastDig = 12;

// From 1 to lastDig. Each is the same for everyone, and is the first to hold one kind of relic.
State numbered(int number);
State endless(std::uint64_t seed);
State overtime(std::uint64_t seed);

} // namespace dig
