#include "games/maze/code.h"

#include <algorithm>

namespace maze {
namespace {

// Douglas Crockford's base 32, which has no letters that look like digits.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::string_view prefix = "AM";
constexpr int letterBits = 5;

class Bits {
public:
    void put(int value, int count)
    {
        while (count-- > 0) {
            m_bits.push_back((value >> count & 1) != 0);
        }
    }

    // Zeros follow the end.
    int take(int count)
    {
        int value = 0;
        for (; count > 0; --count, ++m_taken) {
            value = value * 2 + (hasMore() && m_bits[m_taken] ? 1 : 0);
        }
        return value;
    }

    bool hasMore() const { return m_taken < m_bits.size(); }

private:
    std::vector<bool> m_bits;
    std::size_t m_taken = 0;
};

void putSquare(Bits& bits, Square square)
{
    if (square == Square::Empty) {
        bits.put(0b0, 1);
    } else if (square == Square::Wall) {
        bits.put(0b10, 2);
    } else {
        bits.put(0b11000 | static_cast<int>(square), 5);
    }
}

Square takeSquare(Bits& bits)
{
    if (bits.take(1) == 0) {
        return Square::Empty;
    }
    return bits.take(1) == 0 ? Square::Wall : static_cast<Square>(bits.take(3));
}

std::string lettersOf(const Board& board)
{
    Bits bits;
    bits.put(board.width - 1, 4);
    bits.put(board.height() - 1, 4);
    bits.put(board.start, 8);
    for (const int count : board.loose) {
        bits.put(count, 5);
    }
    for (const Square square : board.squares) {
        putSquare(bits, square);
    }

    // The modulus is a prime, so the check changes with any one letter or swap of neighbours.
    constexpr int modulus = 1021;
    std::string letters;
    int check = 1;
    while (bits.hasMore()) {
        const int value = bits.take(letterBits);
        letters += alphabet[value];
        check = (check * 32 + value) % modulus;
    }
    return letters + alphabet[check / 32] + alphabet[check % 32];
}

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

std::string codeOf(const Board& board)
{
    return std::string(prefix) + '-' + lettersOf(board);
}

bool looksLikeCode(std::string_view text)
{
    return normalised(text).starts_with(prefix);
}

std::optional<Board> boardOfCode(std::string_view text)
{
    if (!looksLikeCode(text)) {
        return std::nullopt;
    }
    const std::string letters = normalised(text).substr(prefix.size());
    Bits bits;
    for (const char letter : letters) {
        bits.put(static_cast<int>(std::min(alphabet.find(letter), alphabet.size())), letterBits);
    }

    Board board;
    board.width = bits.take(4) + 1;
    const int size = board.width * (bits.take(4) + 1);
    board.squares.resize(size);
    board.start = bits.take(8);
    std::generate(board.loose.begin(), board.loose.end(), [&] { return bits.take(5); });
    std::generate(board.squares.begin(), board.squares.end(), [&] { return takeSquare(bits); });
    if (!board.contains(board.start) || !canHoldStart(board.squares[board.start]) ||
        board.looseCount() > maxLoose || lettersOf(board) != letters) {
        return std::nullopt;
    }
    return board;
}

} // namespace maze
