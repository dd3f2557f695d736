#include "games/nodes/tools/standards.h"

#include "games/nodes/rules/game.h"
#include "games/nodes/rules/posts.h"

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
            const bool movesOne = next && nodes::nodeAt(at, post) < 0;
            if (const int lit = movesOne ? worth(*next) : most - 1; lit >= most) {
                best.resize(lit > std::exchange(most, lit) ? 0 : best.size());
                best.push_back(*next);
            }
        }
    }
    return std::ranges::any_of(
        best, [&](const auto& next) { return greedWins(puzzle, next, moves + 1, darkCosts); });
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

} // namespace standards
