// Deals and solves the pinned puzzles without Qt, so that any compiler and processor can be held to
// them. Its argument is the folder tests/data.
#include "games/dig/rules/code.h"
#include "games/dig/rules/digs.h"
#include "games/goods/rules/code.h"
#include "games/goods/rules/inglenook.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/generator.h"
#include "games/maze/rules/solver.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/levels.h"
#include "games/yard/rules/code.h"
#include "games/yard/rules/daily.h"
#include "games/yard/rules/levels.h"

#include <fstream>
#include <functional>
#include <iostream>
#include <sstream>

namespace {

struct Made {
    std::string code;
    // Par, the fewest arrows, the lamps lit at first, or the score.
    int figure = 0;
};

Made madeOf(const yard::Puzzle& puzzle)
{
    return {yard::codeOf(puzzle.yard), puzzle.par()};
}

// `make` reads a row's first columns and gives its puzzle; the next two must be its code and
// figure.
bool holds(const std::string& path, const std::function<Made(std::istream&)>& make)
{
    std::ifstream file(path);
    int rows = 0;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#')) {
            continue;
        }
        std::istringstream row(line);
        const Made made = make(row);
        std::string code;
        int figure = 0;
        row >> code >> figure;
        if (code != made.code || figure != made.figure) {
            std::cerr << path << ": " << line << " came out as " << made.code << " with "
                      << made.figure << '\n';
            return false;
        }
        ++rows;
    }
    std::cout << path << ": " << rows << " rows agree\n";
    return rows > 0;
}

Made dealt(std::istream& row)
{
    std::uint64_t seed = 0;
    int level = 0;
    row >> seed >> level;
    return madeOf(yard::deal(seed, level));
}

Made daily(std::istream& row)
{
    int day = 0;
    row >> day;
    return madeOf(yard::dailySetup(day).puzzle);
}

Made inglenook(std::istream& row)
{
    std::uint64_t seed = 0;
    int level = 0;
    int grade = 0;
    row >> seed >> level >> grade;
    const goods::Puzzle puzzle = goods::deal(seed, level, grade);
    return {goods::codeOf(puzzle.job), puzzle.par()};
}

Made generated(std::istream& row)
{
    std::uint64_t seed = 0;
    int grade = 0;
    row >> seed >> grade;
    const maze::Board board = maze::generate(seed, grade);
    const maze::Arrows fewest = maze::solve(board).arrows.value_or(maze::Arrows{});
    return {maze::codeOf(board), static_cast<int>(fewest.size())};
}

Made lamps(std::istream& row)
{
    std::uint64_t seed = 0;
    int level = 0;
    row >> seed >> level;
    const nodes::Puzzle puzzle = nodes::deal(seed, level, nodes::sizeOf(level));
    return {nodes::codeOf(puzzle), nodes::litCount(puzzle.start, puzzle.targets)};
}

// Its score after some slides pins the blocks that fall in too.
Made dug(std::istream& row)
{
    std::uint64_t seed = 0;
    int number = 0;
    row >> seed >> number;
    const dig::State start = number > 0 ? dig::numbered(number) : dig::endless(seed);
    dig::State state = start;
    for (int made = 0; made < 50 && !dig::isWon(state) && (number == 0 || state.slidesLeft > 0);
         ++made) {
        state = dig::slide(state, dig::goodSlides(state.board).back())->state;
    }
    return {dig::codeOf(start), state.score};
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string folder = argc > 1 ? argv[1] : ".";
    return holds(folder + "/golden-deals.tsv", dealt) &&
                   holds(folder + "/golden-days.tsv", daily) &&
                   holds(folder + "/golden-goods.tsv", inglenook) &&
                   holds(folder + "/golden-mazes.tsv", generated) &&
                   holds(folder + "/golden-nodes.tsv", lamps) &&
                   holds(folder + "/golden-digs.tsv", dug)
               ? 0
               : 1;
}
