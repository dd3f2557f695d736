#include "games/maze/code.h"

#include "core/letter_code.h"

#include <algorithm>

namespace maze {
namespace {

using core::Bits;

constexpr std::string_view prefix = "AM";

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

} // namespace

std::string codeOf(const Board& board)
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
    return core::spell(prefix, bits);
}

bool looksLikeCode(std::string_view text)
{
    return core::hasPrefix(text, prefix);
}

std::optional<Board> boardOfCode(std::string_view text)
{
    Bits bits = core::bitsAfter(prefix, text);
    Board board;
    board.width = bits.take(4) + 1;
    const int size = board.width * (bits.take(4) + 1);
    board.squares.resize(size);
    board.start = bits.take(8);
    std::generate(board.loose.begin(), board.loose.end(), [&] { return bits.take(5); });
    std::generate(board.squares.begin(), board.squares.end(), [&] { return takeSquare(bits); });
    if (!board.contains(board.start) || !canHoldStart(board.squares[board.start]) ||
        board.looseCount() > maxLoose || !core::isSameCode(text, codeOf(board))) {
        return std::nullopt;
    }
    return board;
}

} // namespace maze
