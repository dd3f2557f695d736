#include "games/maze/maze_words.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/pack.h"
#include "games/maze/rules/solver.h"

#include <cstdlib>

// Whatever is accepted must be fit to play, and come back the same from its list and its code.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string_view bytes(data, size);
    const auto pack = maze::readPack(bytes);
    if (pack ? maze::readPack(maze::codeOf(pack->back()))->front().board != pack->back().board
             : MazeWords::packError(pack.error()).isEmpty()) {
        std::abort();
    }
    const auto board = maze::readBoard(bytes);
    if (!board) {
        if (MazeWords::error(board.error()).isEmpty()) {
            std::abort();
        }
        return 0;
    }
    const maze::Solution solution = maze::solve(*board, {5000});
    if (*maze::readBoard(maze::listOf(*board)) != *board ||
        *maze::readBoard(maze::codeOf(*board)) != *board ||
        (solution.arrows && !maze::wins(*board, *solution.arrows))) {
        std::abort();
    }
    return 0;
}
