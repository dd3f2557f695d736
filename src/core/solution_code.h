#pragma once

#include <string>
#include <string_view>
#include <vector>

// The moves of a solution as a share code, for any game. It follows the code of its puzzle.
namespace core {

inline constexpr std::string_view solutionPrefix = "SM";

// Each move has as many numbers as the others, and none is negative.
using MoveNumbers = std::vector<std::vector<int>>;

// Empty if there are no moves, or too many for a code that a chat would take.
std::string solutionCode(const MoveNumbers& moves);
// Empty if the code is mistyped or cut short.
MoveNumbers readSolutionCode(std::string_view code);

} // namespace core
