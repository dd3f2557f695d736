#pragma once

#include "core/random.h"
#include "games/maze/rules/text.h"

namespace support {

// These throw on bad text.
maze::Board boardOf(std::string_view text);
maze::Arrows arrowsOf(std::string_view text, const maze::Board& board);

// One of the seven, by its number on ToothyWiki.
maze::Board classic(int number);
// Any squares at all, with open edges; it need not be solvable.
maze::Board randomBoard(core::Random& random, int width, int height, int loose);
// Some of the board's loose arrows on squares that can take them.
maze::Arrows randomArrows(core::Random& random, const maze::Board& board);

} // namespace support
