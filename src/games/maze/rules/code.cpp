#include "games/maze/rules/code.h"

#include "core/letter_code.h"

#include <algorithm>

namespace maze {
namespace {

using core::Bits;

constexpr std::string_view prefix = "AM";
constexpr std::string_view namedPrefix = "AN";
constexpr int nameBits = 7;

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

std::string takeName(Bits& bits)
{
    std::string name(static_cast<std::size_t>(bits.take(nameBits)), ' ');
    std::generate(name.begin(), name.end(), [&] { return static_cast<char>(bits.take(8)); });
    return name;
}

} // namespace

std::string codeOf(const Board& board)
{
    return codeOf(board, {});
}

std::string codeOf(const Board& board, std::string_view name)
{
    Bits bits;
    if (!name.empty()) {
        bits.put(static_cast<int>(name.size()), nameBits);
        for (const char byte : name) {
            bits.put(static_cast<unsigned char>(byte), 8);
        }
    }
    bits.put(board.width - 1, 4);
    bits.put(board.height() - 1, 4);
    bits.put(board.start, 8);
    for (const int count : board.loose) {
        bits.put(count, 5);
    }
    for (const Square square : board.squares) {
        putSquare(bits, square);
    }
    return core::spell(name.empty() ? prefix : namedPrefix, bits);
}

bool looksLikeCode(std::string_view text)
{
    return core::hasPrefix(text, prefix) || core::hasPrefix(text, namedPrefix);
}

std::optional<Board> boardOfCode(std::string_view text)
{
    Bits bits = core::bitsAfter(prefix, text);
    const std::string name = core::hasPrefix(text, namedPrefix) ? takeName(bits) : std::string();
    Board board;
    board.width = bits.take(4) + 1;
    const int size = board.width * (bits.take(4) + 1);
    board.squares.resize(size);
    board.start = bits.take(8);
    std::generate(board.loose.begin(), board.loose.end(), [&] { return bits.take(5); });
    std::generate(board.squares.begin(), board.squares.end(), [&] { return takeSquare(bits); });
    if (!board.contains(board.start) || !canHoldStart(board.squares[board.start]) ||
        board.looseCount() > maxLoose || !core::isSameCode(text, codeOf(board, name))) {
        return std::nullopt;
    }
    return board;
}

std::string nameInCode(std::string_view text)
{
    Bits bits = core::bitsAfter(prefix, text);
    return core::hasPrefix(text, namedPrefix) ? takeName(bits) : std::string();
}

} // namespace maze
