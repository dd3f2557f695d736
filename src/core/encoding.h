#pragma once

#include <string>
#include <string_view>

namespace core {

// Tells the encoding from the byte-order mark, or without one from the bytes themselves.
// It never fails: a byte that is not UTF-8 is read as Windows-1252.
std::u32string decode(std::string_view bytes);

void appendUtf8(std::string& text, char32_t character);

} // namespace core
