#include "core/typed_text.h"

#include "core/encoding.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace core {
namespace {

struct Lookalikes {
    std::u32string_view typed;
    char32_t plain;
};

constexpr std::array<Lookalikes, 9> lookalikes{{
    {U"\t\v\f\u00A0\u2002\u2003\u2007\u2008\u2009\u200A\u202F\u3000", U' '},
    {U"\"'`\u00AB\u00BB\u2018\u2019\u201A\u201C\u201D\u201E\u2039\u203A\u300C\u300D\u300E\u300F",
     U' '},
    {U"\u060C\u066B\u066C\u3001\uFE50\uFE51\uFF64", U','},
    {U"\u061B\uFE54", U';'},
    {U"\u2236\uFE55", U':'},
    {U"\u06D4\u3002\uFF61", U'.'},
    {U"\u00D7\u2217\u2715", U'*'},
    {U"\u2010\u2011\u2012\u2013\u2014\u2212", U'-'},
    {U"\r\u0085\u2028\u2029", U'\n'},
}};

// Byte-order marks, joiners, direction marks, and the end-of-file mark of old Windows tools.
bool isInvisible(char32_t c)
{
    return c == 0xFEFF || c == 0x00AD || c == 0x061C || c == 0x1A || (c >= 0x200B && c <= 0x200F) ||
           (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x2069);
}

char32_t fold(char32_t character)
{
    constexpr char32_t fullWidthOffset = 0xFEE0;
    if (character >= 0xFF01 && character <= 0xFF5E) {
        character -= fullWidthOffset;
    }
    for (const char32_t zero : {U'\u0660', U'\u06F0', U'\u0966'}) {
        if (character >= zero && character <= zero + 9) {
            return U'0' + (character - zero);
        }
    }
    for (const auto& [typed, plain] : lookalikes) {
        if (typed.find(character) != std::u32string_view::npos) {
            return plain;
        }
    }
    return character;
}

std::string_view trimmed(std::string_view text)
{
    const auto first = text.find_first_not_of(" \n");
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(" \n") - first + 1);
}

} // namespace

std::string plainText(std::string_view bytes)
{
    std::string text;
    char32_t previous = 0;
    for (const char32_t character : decode(bytes)) {
        const bool endsCrLf = previous == U'\r' && character == U'\n';
        if (!endsCrLf && !isInvisible(character)) {
            appendUtf8(text, fold(character));
        }
        previous = character;
    }
    return text;
}

std::vector<TextLine> contentLines(std::string_view bytes)
{
    const std::string text = plainText(bytes);
    std::vector<TextLine> lines;
    std::string_view rest = text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        const std::string_view content = trimmed(line.substr(0, line.find('#')));
        // A spreadsheet saves an empty row as bare separators.
        if (content.find_first_not_of(",; ") != std::string_view::npos) {
            lines.push_back({number, std::string(content)});
        }
    }
    return lines;
}

std::optional<std::uint64_t> readUnsigned(std::string_view bytes)
{
    const std::string text(trimmed(plainText(bytes)));
    const char* const end = text.data() + text.size();
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return value;
}

std::string excerpt(std::string_view word, std::size_t longest)
{
    const std::u32string characters = decode(word);
    std::string text;
    for (const char32_t character : characters.substr(0, longest)) {
        const bool isControl = character < 0x20 || (character >= 0x7F && character < 0xA0);
        appendUtf8(text, isControl ? U'\uFFFD' : character);
    }
    return characters.size() > longest ? text + "..." : text;
}

} // namespace core
