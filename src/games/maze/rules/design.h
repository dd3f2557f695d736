#pragma once

#include "games/maze/rules/rules.h"

// The editor's changes. Each keeps the board within the limits, with one start that can hold an
// arrow.
namespace maze {

// An empty square board with a wall round it. The side must be 3 or more.
Board walledBoard(int side);

// Empty if that would bury the start.
std::optional<Board> painted(Board board, int square, Square kind);
// It clears a wall or a door out of the way.
Board withStart(Board board, int square);
// Columns and rows come and go just inside the last one, so that a wall round the board stays.
Board resized(Board board, int width, int height);
Board withLoose(Board board, Square direction, int count);

} // namespace maze
