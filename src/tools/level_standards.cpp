#include "tools/level_standards.h"

#include "games/dig/proof.h"
#include "games/nodes/game.h"
#include "games/nodes/posts.h"

#include <algorithm>

namespace standards {
namespace {

// It goes on for par moves, and after that for as long as it gains.
bool greedWins(const nodes::Puzzle& puzzle, const nodes::Points& at, int moves, int darkCosts)
{
    const auto worth = [&](const nodes::Points& each) {
        return nodes::litCount(puzzle, each, puzzle.targets) -
               darkCosts * nodes::litCount(puzzle, each, puzzle.dark);
    };
    if (nodes::solves(puzzle, at)) {
        return nodes::movedNodes(puzzle, at) == nodes::parOf(puzzle);
    }
    std::vector<nodes::Points> best;
    int most = moves < nodes::parOf(puzzle) ? -nodes::mostPosts : worth(at) + 1;
    for (int node = 0; node < std::ssize(at); ++node) {
        for (const nodes::Point post : puzzle.posts) {
            const auto next = nodes::move(puzzle, at, {node, post});
            if (const int lit = next ? worth(*next) : most - 1; lit >= most) {
                best.resize(lit > std::exchange(most, lit) ? 0 : best.size());
                best.push_back(*next);
            }
        }
    }
    return std::ranges::any_of(
        best, [&](const auto& next) { return greedWins(puzzle, next, moves + 1, darkCosts); });
}

bool isGap(const maze::Board& board, int square)
{
    return maze::throughEdge(board, square, maze::Square::Right).has_value();
}

} // namespace

bool greedMakesPar(const nodes::Puzzle& puzzle)
{
    return greedWins(puzzle, puzzle.start, 0, 0) || greedWins(puzzle, puzzle.start, 0, 1);
}

bool needsItsRules(const nodes::Puzzle& puzzle)
{
    std::vector<nodes::Puzzle> plainer(3, puzzle);
    plainer[0].fixed = 0;
    plainer[1].dark.clear();
    plainer[2].screens.clear();
    return std::ranges::all_of(
        plainer, [&, solutions = nodes::shortestSolutions(puzzle)](const auto& each) {
            return each == puzzle || nodes::shortestSolutions(each) != solutions;
        });
}

bool greedMakesPar(const dig::State& state, int par)
{
    if (par == 0 || dig::isWon(state)) {
        return dig::isWon(state);
    }
    std::vector<dig::State> next;
    int fewest = dig::layersLeft(state.relics);
    for (const dig::Slide slide : dig::goodSlides(state.board)) {
        next.push_back(dig::slide(state, slide)->state);
        fewest = std::min(fewest, dig::layersLeft(next.back().relics));
    }
    return std::ranges::any_of(next, [&](const dig::State& each) {
        return dig::layersLeft(each.relics) == fewest && greedMakesPar(each, par - 1);
    });
}

bool needsItsRules(const dig::Site& site)
{
    const dig::Board& board = site.start.board;
    dig::State plainer = site.start;
    plainer.clearsLines = false;
    plainer.slidesLeft = static_cast<int>(site.solution.size());
    return (std::ranges::count(board.blocks, dig::rock) == 0 ||
            std::ranges::any_of(site.solution,
                                [&](dig::Slide each) { return dig::isLocked(board, each); })) &&
           (!site.start.clearsLines || dig::prove(plainer).isLost());
}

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
