#include "support/mazes.h"

#include "games/maze/rules/catalogue.h"
#include "games/maze/rules/design.h"

namespace support {

maze::Board boardOf(std::string_view text)
{
    return *maze::readBoard(text);
}

maze::Arrows arrowsOf(std::string_view text, const maze::Board& board)
{
    return *maze::readArrows(text, board);
}

maze::Board classic(int number)
{
    return maze::catalogue()[3 + number].board();
}

maze::Board randomBoard(core::Random& random, int width, int height, int loose)
{
    maze::Board board{width, {}};
    while (board.size() < width * height) {
        const int kind = random.below(18);
        board.squares.push_back(static_cast<maze::Square>(kind < 8 ? kind : 0));
    }
    while (board.looseCount() < loose) {
        ++board.loose[random.below(4)];
    }
    return maze::withStart(board, random.below(width * height));
}

maze::Arrows randomArrows(core::Random& random, const maze::Board& board)
{
    maze::Arrows arrows;
    for (int tries = random.below(12); tries > 0; --tries) {
        arrows.push_back({random.below(board.size()), maze::directions[random.below(4)]});
        if (!maze::place(board, arrows)) {
            arrows.pop_back();
        }
    }
    return arrows;
}

} // namespace support
