#include "games/maze/tools/standards.h"

#include <algorithm>
#include <cstdlib>

namespace standards {
namespace {

bool isGap(const maze::Board& board, int square)
{
    return maze::throughEdge(board, square, maze::Square::Right).has_value();
}

} // namespace

std::vector<int> idleSquares(const maze::Board& board)
{
    const auto answer = [](const maze::Board& each) {
        const maze::Solution solution =
            maze::solve(each, {maze::standardStates}, maze::Counting::Yes);
        return std::pair(solution.arrows, solution.count);
    };
    const auto own = answer(board);
    std::vector<int> idle;
    for (int square = 0; square < board.size(); ++square) {
        maze::Board without = board;
        if (isGap(board, square)) {
            without.squares[square] = without.squares[square + 1] = maze::Square::Wall;
        } else if (board.squares[square] != maze::Square::Wall) {
            without.squares[square] = maze::Square::Empty;
        }
        if (without != board && answer(without) == own) {
            idle.push_back(square);
        }
    }
    return idle;
}

std::vector<int> unusedGaps(const maze::Board& board, const maze::Arrows& solution)
{
    std::vector<int> unused;
    for (int square = 0; square < board.size(); ++square) {
        if (isGap(board, square)) {
            unused.push_back(square);
        }
    }
    for (maze::Ride ride = *maze::setOff(*maze::place(board, solution));
         ride.fate == maze::Fate::Rolling;) {
        const int from = ride.at;
        ride = maze::step(std::move(ride));
        std::erase(unused, std::abs(ride.at - from) == 1 ? std::min(from, ride.at) : -1);
    }
    return unused;
}

} // namespace standards
