#pragma once

#include "games/maze/rules/rules.h"

#include <string>
#include <string_view>

// A board as a short code that begins with "AM-". docs/technical/codes.md gives the format.
namespace maze {

std::string codeOf(const Board& board);
// A code that begins with "AN-" holds a name too, of at most 127 bytes.
std::string codeOf(const Board& board, std::string_view name);

// These take text that core::plainText has cleaned. Case, spaces and hyphens do not matter.
bool looksLikeCode(std::string_view text);
// Empty unless the text is exactly some board's code.
std::optional<Board> boardOfCode(std::string_view text);
std::string nameInCode(std::string_view text);

} // namespace maze
