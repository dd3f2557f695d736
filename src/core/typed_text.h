#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Turns UTF-8 as people type, paste and save it into the plain form that our readers expect.
namespace core {

inline constexpr std::size_t maxTextBytes = std::size_t{1024} * 1024;

struct TextLine {
    int number = 0; // from 1, counting blank lines and comments too
    std::string text;
};

// Other scripts' digits, punctuation and spaces become ASCII, quotes become spaces, invisible marks
// go and every line ends in '\n'.
std::string plainText(std::string_view typed);

// The lines of plainText(typed) that say something, trimmed and without their # comments.
std::vector<TextLine> contentLines(std::string_view typed);

// A decimal number alone, typed in any of the ways that plainText accepts.
std::optional<std::uint64_t> readUnsigned(std::string_view typed);

// The first characters of a word, without control characters, for an error message to quote.
std::string excerpt(std::string_view word, std::size_t longest = 20);

} // namespace core
