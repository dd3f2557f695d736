#pragma once

#include "games/goods/rules/rules.h"

// A job as text, such as "G3/5:XXEDX=ABCDE/3:B/3:AC", and moves as text, such as "1+2 3-1 R".
namespace goods {

inline constexpr std::size_t maxFileBytes = std::size_t{2} * 1024 * 1024;
inline constexpr std::size_t maxNameBytes = 120;
inline constexpr std::string_view sharePrefix = "GY";

struct CodeError {
    enum class Cause : std::uint8_t {
        TooLong,
        Empty,
        SeveralCodes,
        NoPrefix,
        Mistyped,     // a share code
        Emoji,        // text
        WordsAfter,   // text
        BadHeadshunt, // text
        NoTracks,
        TooManyTracks,  // number
        NoColon,        // track
        BadPlaces,      // track, text
        BadKind,        // track, text
        NotAWagon,      // track, text
        NoFarEnd,       // track
        ShedNotNear,    // track
        ShedTooDeep,    // track, number (its depth), limit
        Overfull,       // track, number (places needed), limit
        OrderTooLong,   // track, number (places needed), limit
        EngineOverfull, // number (places needed), limit
        TankerByEngine,
        TwoEngines,
        TwoTrains,
        EmptyTrain,
        NoWagons,
        TooManyWagons, // number
        ShortOfStock,  // text (the wagon), number (ordered), limit (in stock)
    };

    Cause cause = Cause::Empty;
    // From 1.
    int track = 0;
    std::string text{};
    int number = 0;
    int limit = 0;
};

std::string codeOf(const Job& job);
// The code in letters and digits with a check, since chats turn ":/" into a face and drop "~".
std::string shareCodeOf(const Job& job, std::string_view name = {});
// The name in a share code that readCode takes, as it was sent; or nothing.
std::string nameInCode(std::string_view bytes);
// What keeps a job from being played: the limits, and orders that cannot be met by any wagons here.
std::optional<CodeError> faultOf(const Job& job);

// Exactly one code of either form, however it was typed, pasted or saved.
core::Result<Job, CodeError> readCode(std::string_view bytes);
// Reads a code from one of core::contentLines.
core::Result<Job, CodeError> readLine(std::string_view line);
// A code as codeOf writes it, even of a job that faultOf refuses.
core::Result<Job, CodeError> readDraft(std::string_view line);

std::string nameOf(Move move);
// The moves' names with a space between them.
std::string nameOf(std::span<const Move> moves);
// Any number is a track: whether the yard has it is for the rules.
std::optional<std::vector<Move>> readMoves(std::string_view bytes);

} // namespace goods
