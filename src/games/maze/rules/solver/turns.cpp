#include "games/maze/rules/solver/turns.h"

#include <algorithm>

namespace maze {
namespace {

bool isDeadly(const Board& board, int square)
{
    return !board.contains(square) || board.squares[square] == Square::Wall;
}

// The cheapest square to stop on, going straight from here.
int bestAhead(const Board& board, const std::vector<int>& turns, int from, Square direction)
{
    const int stride = strideOf(direction, board.width);
    int best = unreachable;
    for (int at = from + stride; !isDeadly(board, at); at += stride) {
        const Square square = board.squares[at];
        if (square == Square::LockedDoor && isDeadly(board, at + stride)) {
            break;
        }
        if (square != Square::Empty) {
            return std::min(best, isArrow(square) ? turns[at] : 0);
        }
        best = std::min(best, turns[at] + 1);
    }
    return best;
}

} // namespace

std::vector<int> turnsToDoor(const Board& board)
{
    std::vector<int> turns(board.squares.size(), unreachable);
    for (bool improved = true; improved;) {
        improved = false;
        for (int at = 0; at < board.size(); ++at) {
            if (!canHoldStart(board.squares[at])) {
                continue;
            }
            for (const Square direction : directions) {
                const int ahead = bestAhead(board, turns, at, direction);
                improved = improved || ahead < turns[at];
                turns[at] = std::min(turns[at], ahead);
            }
        }
    }
    return turns;
}

} // namespace maze
