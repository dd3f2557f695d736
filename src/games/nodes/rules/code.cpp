#include "games/nodes/rules/code.h"

#include "games/nodes/rules/levels.h"
#include "games/nodes/rules/posts.h"

#include <algorithm>

namespace nodes {
namespace {

constexpr int countBits = 4;
constexpr int xBits = 10;
constexpr int yBits = 9;

// One description of the form for posts, for writing and for reading. `field` takes a value and its
// bits.
template <typename Field>
void describe(Puzzle& puzzle, Field field)
{
    const auto place = [&](Point& point) {
        point.x = field(point.x / latticePitch, 4) * latticePitch;
        point.y = field(point.y / latticePitch, 4) * latticePitch;
    };
    for (Points* points : {&puzzle.posts, &puzzle.start, &puzzle.targets, &puzzle.dark}) {
        points->resize(
            field(static_cast<int>(points->size()), points == &puzzle.posts ? 5 : countBits));
        std::for_each(points->begin(), points->end(), place);
    }
    puzzle.fixed = field(static_cast<int>(puzzle.fixed), mostPostedNodes);
    puzzle.screens.resize(field(static_cast<int>(puzzle.screens.size()), 3));
    for (Screen& screen : puzzle.screens) {
        place(screen.from);
        place(screen.to);
    }
}

core::Result<Puzzle, core::CodeFault> readPosts(std::string_view code)
{
    core::Bits bits = core::bitsAfter(postsPrefix, code);
    Puzzle puzzle;
    describe(puzzle, [&](int /*value*/, int count) { return bits.take(count); });
    Points all = puzzle.posts;
    all.insert(all.end(), puzzle.targets.begin(), puzzle.targets.end());
    all.insert(all.end(), puzzle.dark.begin(), puzzle.dark.end());
    const bool isSound =
        std::ssize(puzzle.start) >= 3 && std::ssize(puzzle.start) <= mostPostedNodes &&
        puzzle.posts.size() > puzzle.start.size() && std::ssize(puzzle.posts) <= mostPosts &&
        areSpaced(all, latticePitch) && canStand(puzzle, puzzle.start) &&
        std::all_of(puzzle.screens.begin(), puzzle.screens.end(),
                    [](Screen each) { return isOnField(each.from) && isOnField(each.to); }) &&
        !solves(puzzle, puzzle.start) && core::isSameCode(code, codeOf(puzzle));
    const std::vector<Points> solutions =
        isSound ? shortestSolutions(puzzle) : std::vector<Points>();
    if (solutions.empty()) {
        return core::CodeFault::Mistyped;
    }
    puzzle.hidden = solutions.front();
    return puzzle;
}

} // namespace

std::string codeOf(const Puzzle& puzzle)
{
    core::Bits bits;
    if (!puzzle.posts.empty()) {
        Puzzle copy = puzzle;
        describe(copy, [&](int value, int count) {
            bits.put(value, count);
            return value;
        });
        return core::spell(postsPrefix, bits);
    }
    for (const Points* points : {&puzzle.start, &puzzle.targets, &puzzle.hidden}) {
        bits.put(static_cast<int>(points->size()), countBits);
        for (const Point point : *points) {
            bits.put(point.x, xBits);
            bits.put(point.y, yBits);
        }
    }
    return core::spell(codePrefix, bits);
}

core::Result<Puzzle, core::CodeFault> readCode(std::string_view bytes)
{
    if (const auto posted = core::codeIn(bytes, postsPrefix)) {
        return readPosts(*posted);
    }
    const auto code = core::codeIn(bytes, codePrefix);
    if (!code) {
        return code.error();
    }
    core::Bits bits = core::bitsAfter(codePrefix, *code);
    Puzzle puzzle;
    for (Points* points : {&puzzle.start, &puzzle.targets, &puzzle.hidden}) {
        points->resize(bits.take(countBits));
        for (Point& point : *points) {
            point.x = bits.take(xBits);
            point.y = bits.take(yBits);
        }
    }
    if (!core::isSameCode(*code, codeOf(puzzle)) || !isSound(puzzle)) {
        return core::CodeFault::Mistyped;
    }
    return puzzle;
}

} // namespace nodes
