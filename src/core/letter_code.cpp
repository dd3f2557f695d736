#include "core/letter_code.h"

#include "core/typed_text.h"

#include <algorithm>

namespace core {
namespace {

// Douglas Crockford's base 32, which has no letters that look like digits.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int letterBits = 5;

std::string normalised(std::string_view text)
{
    std::string letters;
    for (const char typed : text) {
        const char upper = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 32) : typed;
        if (std::string_view(" \n-.,;").find(upper) == std::string_view::npos) {
            letters += upper == 'O' ? '0' : upper == 'I' || upper == 'L' ? '1' : upper;
        }
    }
    return letters;
}

} // namespace

void Bits::put(int value, int count)
{
    while (count-- > 0) {
        m_bits.push_back((value >> count & 1) != 0);
    }
}

int Bits::take(int count)
{
    int value = 0;
    for (; count > 0; --count, ++m_taken) {
        value = value * 2 + (hasMore() && m_bits[m_taken] ? 1 : 0);
    }
    return value;
}

std::string spell(std::string_view prefix, Bits bits)
{
    // The modulus is a prime, so the check changes with any one letter or swap of neighbours.
    constexpr int modulus = 1021;
    std::string letters = std::string(prefix) + '-';
    int check = 1;
    while (bits.hasMore()) {
        const int value = bits.take(letterBits);
        letters += alphabet[value];
        check = (check * 32 + value) % modulus;
    }
    return letters + alphabet[check / 32] + alphabet[check % 32];
}

bool hasPrefix(std::string_view text, std::string_view prefix)
{
    return normalised(text).starts_with(prefix);
}

Bits bitsAfter(std::string_view prefix, std::string_view text)
{
    const std::string letters = normalised(text);
    Bits bits;
    for (std::size_t i = prefix.size(); i < letters.size(); ++i) {
        bits.put(static_cast<int>(std::min(alphabet.find(letters[i]), alphabet.size())),
                 letterBits);
    }
    return bits;
}

bool isSameCode(std::string_view text, std::string_view code)
{
    return normalised(text) == normalised(code);
}

Result<std::string, CodeFault> codeIn(std::string_view bytes, std::string_view prefix)
{
    if (bytes.size() > maxTextBytes) {
        return CodeFault::TooLong;
    }
    std::string code;
    for (const TextLine& line : contentLines(bytes)) {
        code += line.text;
    }
    if (code.empty()) {
        return CodeFault::Missing;
    }
    if (!hasPrefix(code, prefix)) {
        return CodeFault::OtherGame;
    }
    return code;
}

} // namespace core
