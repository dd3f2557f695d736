#include "core/random.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/level_set.h"
#include "games/maze/rules/text.h"
#include "games/maze/tools/standards.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace {

using maze::Board;
using maze::Square;

enum class Shape : std::uint8_t { Box, Ell, Ring, Cross, Octagon, Cup, Steps, Aitch, Tee, Diamond };

struct Recipe {
    // Of the floor, inside the rim.
    int width = 0;
    int height = 0;
    Shape shape = Shape::Box;
    int par = 0;
    bool locked = false;
    int gaps = 0;
    // How often the trolley should meet an arrow that has turned.
    int turns = 0;
};

Recipe recipeOf(int number)
{
    constexpr std::array widths{4, 4, 5, 5, 6, 5, 6, 7, 7, 6, 8, 7};
    constexpr std::array heights{4, 4, 4, 5, 4, 6, 6, 5, 6, 7, 6, 7};
    constexpr std::array pars{2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6};
    const int group = (number - 1) / maze::set::groupSize;
    const int place = (number - 1) % maze::set::groupSize;
    return {.width = widths.at(place) + (group == 3 ? 1 : 0),
            .height = heights.at(place),
            .shape = static_cast<Shape>(place < 3 ? (place + group) % 2 : (place + 3 * group) % 10),
            .par = pars.at(place) + (group % 2 == 1 ? 1 : 0),
            .locked = group % 2 == 1,
            .gaps = group < 2 ? 0 : 1 + place / 6,
            .turns = (group == 0 || group == 3 ? 2 : 0) + place / 3};
}

bool isFloor(const Recipe& recipe, int x, int y)
{
    const int width = recipe.width;
    const int height = recipe.height;
    const int fromSide = std::min(x, width - 1 - x);
    const int fromEnd = std::min(y, height - 1 - y);
    const bool middleColumn = 3 * fromSide >= width - 1;
    const bool middleRow = 3 * fromEnd >= height - 1;
    // In the order of Shape.
    const std::array floors{true,
                            2 * x < width + 1 || 2 * y >= height - 1,
                            !middleColumn || !middleRow,
                            fromSide > width / 7 || fromEnd > 0,
                            fromSide + fromEnd > 0,
                            !middleColumn || 2 * y >= height - 1,
                            x + y > 1 && x + y < width + height - 3,
                            !middleColumn || fromEnd > 0,
                            fromSide > 0 || 2 * y < height + 1,
                            fromSide + fromEnd > 1};
    return fromSide >= 0 && fromEnd >= 0 && floors.at(static_cast<std::size_t>(recipe.shape));
}

// Changes boards a square at a time, and keeps what brings them nearer to the recipe.
class Breeder {
public:
    Breeder(const Recipe& recipe, core::Random& random) : m_recipe(recipe), m_random(random)
    {
        m_bare.width = recipe.width + 2;
        m_bare.squares.assign(static_cast<std::size_t>(m_bare.width) * (recipe.height + 2),
                              Square::Wall);
        for (int square = 0; square < m_bare.size(); ++square) {
            if (isFloor(recipe, square % m_bare.width - 1, square / m_bare.width - 1)) {
                m_bare.squares[square] = Square::Empty;
                m_floor.push_back(square);
            }
        }
    }

    std::optional<Board> breed()
    {
        constexpr int generations = 1500;
        Board board = fresh();
        double worth = worthOf(board);
        std::optional<Board> best;
        double bestWorth = 0;
        for (int generation = 0; generation < generations; ++generation) {
            const Board next = mutated(board);
            const double nextWorth = worthOf(next);
            const double heat = 4.0 * (generations - generation) / generations;
            if (nextWorth < worth + heat * std::log((1 + m_random.below(1000)) / 1000.0)) {
                continue;
            }
            board = next;
            worth = nextWorth;
            if (worth > bestWorth && m_meetsRecipe && isConnected(board) &&
                standards::idleSquares(board).empty()) {
                best = board;
                bestWorth = worth;
            }
        }
        return best;
    }

private:
    int anyFloor() { return m_floor[m_random.below(static_cast<int>(m_floor.size()))]; }

    Board fresh()
    {
        Board board = m_bare;
        board.start = anyFloor();
        board.squares[board.start == m_floor[0] ? m_floor[1] : m_floor[0]] =
            m_recipe.locked ? Square::LockedDoor : Square::OpenDoor;
        for (int gaps = 0; gaps < m_recipe.gaps;) {
            const int left = (2 + m_random.below(m_recipe.height - 1)) * board.width;
            gaps += board.squares[left] == Square::Wall ? 1 : 0;
            // Where the shape keeps away from the rim, a passage leads there.
            for (const int way : {1, -1}) {
                for (int at = way > 0 ? left : left - 1; board.squares[at] == Square::Wall;
                     at += way) {
                    board.squares[at] = Square::Empty;
                }
            }
        }
        for (int i = 0; i <= m_recipe.par; ++i) {
            ++board.loose[m_random.below(4)];
        }
        return board;
    }

    Board mutated(Board board)
    {
        const int square = anyFloor();
        const auto door = std::ranges::find_if(
            board.squares, [](Square each) { return each >= Square::OpenDoor; });
        const bool isFree = square != board.start && board.squares[square] < Square::OpenDoor;
        const int choice = m_random.below(12);
        if (choice == 0 && isFree) {
            board.start = square;
            board.squares[square] = Square::Empty;
        } else if (choice == 1 && isFree) {
            board.squares[square] = std::exchange(*door, Square::Empty);
        } else if (const int slot = m_random.below(4); choice == 2 && board.loose[slot] > 0) {
            --board.loose[slot];
            ++board.loose[m_random.below(4)];
        } else if (isFree) {
            board.squares[square] = board.squares[square] != Square::Empty && choice < 9
                                        ? Square::Empty
                                    : choice < 6 ? Square::Wall
                                                 : maze::directions[slot];
        }
        return board;
    }

    static bool isConnected(const Board& board)
    {
        std::set<int> reached{board.start};
        for (std::vector<int> open{board.start}; !open.empty();) {
            const int at = open.back();
            open.pop_back();
            for (const Square direction : maze::directions) {
                const int next = at + maze::strideOf(direction, board.width);
                if (board.squares[next] != Square::Wall && reached.insert(next).second) {
                    open.push_back(next);
                }
            }
        }
        return std::ssize(reached) + std::ranges::count(board.squares, Square::Wall) ==
               board.size();
    }

    double worthOf(const Board& board)
    {
        constexpr std::uint64_t patience = 300'000;
        const maze::Solution solution = maze::solve(board, {patience}, maze::Counting::Yes);
        m_meetsRecipe = false;
        if (!solution.arrows || !solution.count) {
            return -100;
        }
        std::set<int> met;
        int turns = 0;
        maze::Ride ride = *maze::setOff(*maze::place(board, *solution.arrows));
        for (; ride.fate == maze::Fate::Rolling; ride = maze::step(std::move(ride))) {
            turns +=
                maze::isArrow(ride.board.squares[ride.at]) && !met.insert(ride.at).second ? 1 : 0;
        }
        const auto par = static_cast<int>(solution.arrows->size());
        const auto own = static_cast<double>(std::ranges::count_if(board.squares, maze::isArrow));
        const double unmet = own + par - static_cast<double>(met.size());
        const auto walls = static_cast<double>(std::ranges::count(board.squares, Square::Wall) -
                                               std::ranges::count(m_bare.squares, Square::Wall));
        const auto unused =
            static_cast<double>(standards::unusedGaps(board, *solution.arrows).size());
        m_meetsRecipe =
            par == m_recipe.par && solution.count == 1U && unused == 0 && turns >= m_recipe.turns;
        // Few things on the board, and much to follow from them.
        return 100 - 14.0 * std::abs(par - m_recipe.par) -
               5 * std::log2(static_cast<double>(*solution.count)) - 12 * unused +
               5.0 * std::min(turns, m_recipe.turns) -
               1.5 * std::max(0, turns - m_recipe.turns - 2) +
               0.25 * std::min(ride.steps, 8 * par) - 2 * unmet - 1.2 * own - 1.0 * walls;
    }

    Recipe m_recipe;
    core::Random& m_random;
    Board m_bare;
    std::vector<int> m_floor;
    bool m_meetsRecipe = false;
};

// The boards that teach the first three ideas.
constexpr std::array lessons{
    "6*5,6,2,1,2, 5,5,5,5,5,5, 5,8,0,2,0,5, 5,5,5,0,5,5, 5,5,5,6,5,5, 5,5,5,5,5,5",
    "6*6,6,3,2,3,4, 5,5,5,5,5,5, 5,8,0,0,0,5, 5,5,5,5,0,5, 5,5,5,5,7,5, 5,5,5,0,0,5, 5,5,5,5,5,5",
    "6*5,6,2,2,4, 5,5,5,5,5,5, 5,5,5,8,0,0, 0,0,0,5,5,5, 5,5,6,5,5,5, 5,5,5,5,5,5"};

} // namespace

core::LevelRow findMaze(int number, std::uint64_t seed)
{
    const int group = (number - 1) / maze::set::groupSize;
    std::optional<Board> board;
    if (number % maze::set::groupSize == 1 && group < std::ssize(lessons)) {
        board = *maze::readBoard(lessons.at(group));
    }
    core::Random random(seed, static_cast<std::uint64_t>(number));
    while (!board) {
        board = Breeder(recipeOf(number), random).breed();
    }
    return {static_cast<int>(maze::solve(*board).arrows.value_or(maze::Arrows()).size()),
            maze::codeOf(*board)};
}
