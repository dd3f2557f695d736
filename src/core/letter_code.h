#pragma once

#include "core/result.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Share codes: a game's two letters, a dash, bits in base 32, and two letters that check them.
namespace core {

class Bits {
public:
    // The most significant bit goes first.
    void put(int value, int count);
    // Zeros follow the end.
    int take(int count);
    bool hasMore() const { return m_taken < m_bits.size(); }

private:
    std::vector<bool> m_bits;
    std::size_t m_taken = 0;
};

std::string spell(std::string_view prefix, Bits bits);

// These three pass over case, spaces and punctuation, and read O as 0, and I and L as 1.
bool hasPrefix(std::string_view text, std::string_view prefix);
Bits bitsAfter(std::string_view prefix, std::string_view text);
// A reader checks a code by spelling what it read again.
bool isSameCode(std::string_view text, std::string_view code);

enum class CodeFault : std::uint8_t { TooLong, Missing, OtherGame, Mistyped };

// The code in a text as people type, paste or save it.
Result<std::string, CodeFault> codeIn(std::string_view bytes, std::string_view prefix);

} // namespace core
