#include "core/encoding.h"

#include <algorithm>
#include <bit>

namespace core {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;

unsigned byteAt(std::string_view bytes, std::size_t index)
{
    return static_cast<unsigned char>(bytes[index]);
}

bool isScalar(char32_t character)
{
    return character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
}

// Surrogate pairs become replacement marks: no character that we read lies beyond U+FFFF.
std::u32string decodeUnits(std::string_view bytes, std::size_t width, std::endian order)
{
    std::u32string text;
    for (std::size_t start = 0; start + width <= bytes.size(); start += width) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < width; ++i) {
            unit =
                unit << 8U | byteAt(bytes, start + (order == std::endian::big ? i : width - 1 - i));
        }
        text.push_back(isScalar(unit) ? unit : replacement);
    }
    if (bytes.size() % width != 0) {
        text.push_back(replacement);
    }
    return text;
}

char32_t fromWindows1252(unsigned byte)
{
    if (byte >= 0x91 && byte <= 0x94) {
        return U"\u2018\u2019\u201C\u201D"[byte - 0x91];
    }
    return byte >= 0xA0 ? byte : replacement;
}

std::u32string decodeUtf8(std::string_view bytes)
{
    std::u32string text;
    for (std::size_t start = 0; start < bytes.size();) {
        const unsigned lead = byteAt(bytes, start);
        const auto length =
            static_cast<unsigned>(std::countl_one(static_cast<unsigned char>(lead)));
        char32_t character = lead & (0x7FU >> length);
        std::size_t read = 1;
        for (; read < length && start + read < bytes.size() &&
               (byteAt(bytes, start + read) & 0xC0U) == 0x80;
             ++read) {
            character = character << 6U | (byteAt(bytes, start + read) & 0x3FU);
        }
        const bool whole = length >= 2 && length <= 4 && read == length && character >= 0x80;
        if (length == 0 || (whole && isScalar(character))) {
            text.push_back(character);
            start += read;
        } else {
            text.push_back(fromWindows1252(lead));
            ++start;
        }
    }
    return text;
}

std::size_t zerosFrom(std::string_view bytes, std::size_t first)
{
    std::size_t zeros = 0;
    for (std::size_t i = first; i < bytes.size(); i += 2) {
        zeros += bytes[i] == '\0' ? 1 : 0;
    }
    return zeros;
}

} // namespace

std::u32string decode(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) {
        return decodeUnits(bytes, 4, std::endian::little);
    }
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return decodeUnits(bytes, 4, std::endian::big);
    }
    if (bytes.starts_with("\xFF\xFE")) {
        return decodeUnits(bytes, 2, std::endian::little);
    }
    if (bytes.starts_with("\xFE\xFF")) {
        return decodeUnits(bytes, 2, std::endian::big);
    }
    // UTF-16 without a mark shows itself by the zero half of each ASCII character.
    const std::size_t evenZeros = zerosFrom(bytes, 0);
    const std::size_t oddZeros = zerosFrom(bytes, 1);
    if (std::max(evenZeros, oddZeros) > bytes.size() / 8) {
        return decodeUnits(bytes, 2, evenZeros > oddZeros ? std::endian::big : std::endian::little);
    }
    return decodeUtf8(bytes);
}

void appendUtf8(std::string& text, char32_t character)
{
    if (character < 0x80) {
        text.push_back(static_cast<char>(character));
        return;
    }
    unsigned following = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
    text.push_back(static_cast<char>((0xFF80U >> following) | (character >> (6 * following))));
    while (following-- > 0) {
        text.push_back(static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3FU)));
    }
}

} // namespace core
