#pragma once

#include "core/letter_code.h"
#include "games/nodes/rules/rules.h"

namespace nodes {

inline constexpr std::string_view codePrefix = "ND";
// A puzzle on posts has a form of its own, which holds no solution: the reader finds that.
inline constexpr std::string_view postsPrefix = "NP";

// It holds the hidden arrangement too, which proves the level solvable and gives the hints.
std::string codeOf(const Puzzle& puzzle);
core::Result<Puzzle, core::CodeFault> readCode(std::string_view bytes);

} // namespace nodes
