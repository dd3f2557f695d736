#pragma once

#include "core/result.h"
#include "games/yard/rules/rules.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A yard as text, such as "3,2:1,4,2,5,3", and moves as text, such as "A1 2D".
namespace yard {

struct CodeError {
    enum class Cause : std::uint8_t {
        TooLong,
        Empty,
        SeveralCodes,
        NoColon,
        SeveralColons,
        NotANumber, // text
        NoSidings,
        TooManySidings, // number
        BadCapacity,    // number (of the siding), text
        NoWagons,
        TooManyWagons, // number
        UnknownWagon,  // text, number (of wagons), missing
        RepeatedWagon, // number, missing, times
    };

    Cause cause = Cause::Empty;
    std::string text{};
    int number = 0;
    Wagon missing = 0;
    int times = 0;
};

struct CodeLine {
    int number = 0;
    core::Result<State, CodeError> yard;
};

// The code of a yard in which nothing has moved yet.
std::string codeOf(const State& fresh);

// Exactly one code, however it was typed, pasted or saved.
core::Result<State, CodeError> readCode(std::string_view bytes);

// A code a line. The error is for the text as a whole: too long, or empty.
core::Result<std::vector<CodeLine>, CodeError> readCodes(std::string_view bytes);

std::string nameOf(Move move);
// The moves' names with a space between them.
std::string nameOf(std::span<const Move> moves);

// Pairs of track names. Any letter or digit is a name: whether a yard has it is for the rules.
std::optional<std::vector<Move>> readMoves(std::string_view bytes);

} // namespace yard
