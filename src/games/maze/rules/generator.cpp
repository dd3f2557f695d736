#include "games/maze/rules/generator.h"

#include "core/random.h"
#include "games/maze/rules/design.h"
#include "games/maze/rules/solver.h"

#include <algorithm>

namespace maze {
namespace {

struct Recipe {
    int side;
    int walls;
    int fixedArrows;
    int openEdges;
    Square door;
    int loose;
    int leastArrows;
    bool unique;
    // Only of a unique solution, since of several it would matter which the solver finds.
    int leastSteps;
};

constexpr std::array<Recipe, lastGrade> recipes{{
    {6, 3, 2, 0, Square::OpenDoor, 4, 3, false, 0},
    {7, 4, 4, 1, Square::LockedDoor, 5, 4, false, 0},
    {8, 8, 5, 1, Square::LockedDoor, 6, 5, true, 22},
}};

Board draw(const Recipe& recipe, core::Random& random)
{
    Board board = walledBoard(recipe.side);
    std::vector<int> free;
    for (int square = 0; square < board.size(); ++square) {
        if (board.squares[square] == Square::Empty) {
            free.push_back(square);
        }
    }
    random.shuffle(free);

    auto next = free.begin();
    board.start = *next++;
    board.squares[*next++] = recipe.door;
    for (int i = 0; i < recipe.walls; ++i) {
        board.squares[*next++] = Square::Wall;
    }
    for (int i = 0; i < recipe.fixedArrows; ++i) {
        board.squares[*next++] = directions[random.below(4)];
    }
    for (int i = 0; i < recipe.openEdges; ++i) {
        const int rowStart = (2 + random.below(recipe.side - 3)) * recipe.side;
        board.squares[rowStart - 1] = board.squares[rowStart] = Square::Empty;
    }
    for (int i = 0; i < recipe.loose; ++i) {
        ++board.loose[random.below(4)];
    }
    return board;
}

bool suits(const Recipe& recipe, const Board& board)
{
    const Solution solution =
        solve(board, {core::Budget::unlimited}, recipe.unique ? Counting::Yes : Counting::No);
    if (!solution.arrows || static_cast<int>(solution.arrows->size()) < recipe.leastArrows) {
        return false;
    }
    return !recipe.unique ||
           (solution.count == 1U && run(board, *solution.arrows)->steps >= recipe.leastSteps);
}

} // namespace

Board generate(std::uint64_t seed, int grade)
{
    return generate(seed, grade, {}).value_or(Board());
}

std::optional<Board> generate(std::uint64_t seed, int grade, const core::Budget& budget)
{
    grade = std::clamp(grade, 1, lastGrade);
    const Recipe& recipe = recipes[grade - 1];
    core::Random random(seed, grade);
    while (!budget.stopped()) {
        if (Board board = draw(recipe, random); suits(recipe, board)) {
            return board;
        }
    }
    return std::nullopt;
}

} // namespace maze
