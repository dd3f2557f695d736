#pragma once

#include "core/random.h"
#include "games/goods/rules/code.h"

namespace support {

inline constexpr const char* everyRule = "G3+2/4:=ABT/2o:L/3f:CAT=LC/2s2:BD~D";
inline constexpr const char* hardestInglenook = "G3/5:XXEDX=ABCDE/3:B/3:AC";

// These throw on a bad code or a refused move.
goods::Job jobOf(std::string_view code);
std::vector<goods::Move> goodsMoves(std::string_view names);
goods::State after(const goods::Job& job, std::string_view moves);

// With any mix of the rules. It need not be solvable.
goods::Job randomJob(core::Random& random, int wagons);
goods::State wander(core::Random& random, const goods::Yard& yard, goods::State state, int moves);

// Plain breadth-first searches over every legal move, which know only the rules.
std::optional<int> fewestMoves(const goods::Yard& yard, const goods::State& state);
std::vector<goods::State> reachable(const goods::Job& job);

} // namespace support
