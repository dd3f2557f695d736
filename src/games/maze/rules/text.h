#pragma once

#include "games/maze/rules/rules.h"

#include <string>
#include <string_view>

// Boards and arrows as text.
namespace maze {

struct TextError {
    enum class Cause : std::uint8_t {
        TooLong,
        Empty,
        BadCode,
        NotANumber,    // text
        EndsEarly,     // before the squares
        BadWidth,      // text
        TooTall,       // text is the size, number the width
        UnevenSize,    // the same
        TooManyArrows, // text
        BadArrow,      // text
        WrongCount,    // text is the size, number the squares found
        UnknownSquare, // text
        BlockedStart,
        NoStart,
        SeveralStarts,
        SeveralBoards, // number
        TooManyBoards,
    };

    Cause cause = Cause::Empty;
    // From 1, or 0 if the fault is on no one line.
    int line = 0;
    std::string text{};
    int number = 0;
};

// Reads a short code or the original list of numbers, however it was typed or saved.
core::Result<Board, TextError> readBoard(std::string_view bytes);

// A board, and where its text began.
struct Reading {
    core::Result<Board, TextError> board;
    int line = 0;
    // A code may hold one.
    std::string name{};
};

// Reads lists that stand one after another. It ends with the first that has a fault, or after
// `most`.
std::vector<Reading> readBoards(std::string_view bytes, int most);

// The original list of numbers, a row a line.
std::string listOf(const Board& board);

// Such as "1,3,R": row, column and direction, counting from 0.
std::string nameOf(const Arrow& arrow, int width);
// Set apart by spaces.
std::string nameOf(const Arrows& arrows, int width);
// Any number of those. One that is off the board gets the square -1. The error is the first word
// that makes no sense.
core::Result<Arrows, std::string> readArrows(std::string_view bytes, const Board& board);

} // namespace maze
