#include "core/typed_text.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace core {
namespace {

// Takes one character off the front.
std::string_view takeFirst(std::string_view& text)
{
    std::size_t size = 1;
    while (size < text.size() && (text[size] & 0xC0) == 0x80) {
        ++size;
    }
    const std::string_view first = text.substr(0, size);
    text.remove_prefix(size);
    return first;
}

// What a reader should see in place of a character.
std::map<std::string_view, std::string> standIns()
{
    std::map<std::string_view, std::string> all;
    const auto alike = [&](std::string_view typed, const char* plain) {
        while (!typed.empty()) {
            all[takeFirst(typed)] = plain;
        }
    };
    const auto inOrder = [&](std::string_view typed, char plain) {
        while (!typed.empty()) {
            all[takeFirst(typed)] = plain++;
        }
    };
    inOrder("！＂＃＄％＆＇（）＊＋，－．／０１２３４５６７８９：；＜＝＞？＠"
            "ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ［＼］＾＿｀"
            "ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ｛｜｝～",
            '!');
    for (const char* digits : {"٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "०१२३४५६७८९"}) {
        inOrder(digits, '0');
    }
    alike("\t\v\f\u00A0\u2002\u2003\u2007\u2008\u2009\u200A\u202F\u3000", " ");
    alike("\"'`＂＇｀«»‘’‚“”„‹›「」『』", " ");
    alike("\u060C\u066B\u066C\u3001\uFE50\uFE51\uFF64", ",");
    alike("\u061B\uFE54", ";");
    alike("\u2236\uFE55", ":");
    alike("\u06D4\u3002\uFF61", ".");
    alike("\u00D7\u2217\u2715", "*");
    alike("\u2010\u2011\u2012\u2013\u2014\u2212", "-");
    alike("\r\u0085\u2028\u2029", "\n");
    // Byte-order marks, joiners, direction marks, and the end-of-file mark of old Windows tools.
    // NOLINTBEGIN(misc-misleading-bidirectional): they are listed, and direct no text
    alike("\uFEFF\u00AD\u061C\x1A\u200B\u200C\u200D\u200E\u200F\u202A\u202B\u202C\u202D\u202E"
          "\u2060\u2061\u2062\u2063\u2064\u2065\u2066\u2067\u2068\u2069",
          "");
    // NOLINTEND(misc-misleading-bidirectional)
    return all;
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

std::string plainText(std::string_view typed)
{
    static const auto plain = standIns();
    std::string text;
    while (!typed.empty()) {
        typed.remove_prefix(typed.starts_with("\r\n") ? 1 : 0);
        const std::string_view character = takeFirst(typed);
        const auto found = plain.find(character);
        text += found == plain.end() ? character : found->second;
    }
    return text;
}

std::vector<TextLine> contentLines(std::string_view typed)
{
    const std::string text = plainText(typed);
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

std::optional<std::uint64_t> readUnsigned(std::string_view typed)
{
    const std::string text(trimmed(plainText(typed)));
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
    std::string text;
    for (; longest > 0 && !word.empty(); --longest) {
        const std::string_view character = takeFirst(word);
        const bool isControl = character < " " || (character >= "\x7F" && character < "\u00A0");
        text += isControl ? "\uFFFD" : character;
    }
    return word.empty() ? text : text + "...";
}

} // namespace core
