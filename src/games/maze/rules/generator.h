#pragma once

#include "core/budget.h"
#include "games/maze/rules/rules.h"

#include <optional>

namespace maze {

inline constexpr int lastGrade = 3;

// A board that can be won, but not without arrows. In the last grade, only one placement of the
// fewest arrows wins. Boards are chosen by exact facts alone, so no change to the solver alters a
// seed's board.
Board generate(std::uint64_t seed, int grade);
// That seed's board, unless the budget's stop flag is set first. Its states do not count.
std::optional<Board> generate(std::uint64_t seed, int grade, const core::Budget& budget);

} // namespace maze
