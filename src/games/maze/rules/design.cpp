#include "games/maze/rules/design.h"

#include <algorithm>

namespace maze {
namespace {

// The arrows keep their directions, so it is only good for being undone by itself.
Board transposed(const Board& board)
{
    Board turned = board;
    turned.width = board.height();
    const auto across = [&](int at) { return at % board.width * turned.width + at / board.width; };
    for (int square = 0; square < board.size(); ++square) {
        turned.squares[across(square)] = board.squares[square];
    }
    turned.start = across(board.start);
    return turned;
}

void addRow(Board& board)
{
    const int last = board.size() - board.width;
    std::vector<Square> row(board.width, Square::Empty);
    for (const int column : {0, board.width - 1}) {
        if (board.squares[last + column] == Square::Wall) {
            row[column] = Square::Wall;
        }
    }
    board.squares.insert(board.squares.begin() + last, row.begin(), row.end());
    board.start += board.start >= last ? board.width : 0;
}

void removeRow(Board& board)
{
    const int first = board.size() - 2 * board.width;
    board.squares.erase(board.squares.begin() + first, board.squares.end() - board.width);
    if (board.start >= first && board.start >= board.width) {
        board.start -= board.width;
    }
}

Board withHeight(Board board, int height)
{
    height = std::clamp(height, 1, maxSide);
    while (board.height() < height) {
        addRow(board);
    }
    while (board.height() > height) {
        removeRow(board);
    }
    return board;
}

} // namespace

Board walledBoard(int side)
{
    Board board{side, {}, side + 1};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const bool onEdge = std::min(row, column) == 0 || std::max(row, column) == side - 1;
            board.squares.push_back(onEdge ? Square::Wall : Square::Empty);
        }
    }
    return board;
}

std::optional<Board> painted(Board board, int square, Square kind)
{
    if (square == board.start && !canHoldStart(kind)) {
        return std::nullopt;
    }
    board.squares[square] = kind;
    return board;
}

Board withStart(Board board, int square)
{
    board.start = square;
    if (!canHoldStart(board.squares[square])) {
        board.squares[square] = Square::Empty;
    }
    return board;
}

Board resized(Board board, int width, int height)
{
    board = transposed(withHeight(transposed(withHeight(std::move(board), height)), width));
    const int start = board.start;
    return withStart(std::move(board), start);
}

Board withLoose(Board board, Square direction, int count)
{
    int& loose = board.loose[slotOf(direction)];
    loose = std::clamp(count, 0, maxLoose - board.looseCount() + loose);
    return board;
}

} // namespace maze
