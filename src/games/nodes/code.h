#pragma once

#include "core/letter_code.h"
#include "games/nodes/rules.h"

namespace nodes {

inline constexpr std::string_view codePrefix = "ND";

// It holds the hidden arrangement too, which proves the level solvable and gives the hints.
std::string codeOf(const Puzzle& puzzle);
core::Result<Puzzle, core::CodeFault> readCode(std::string_view bytes);

} // namespace nodes
