#include "games/nodes/code.h"

#include "games/nodes/levels.h"

namespace nodes {
namespace {

constexpr int countBits = 4;
constexpr int xBits = 10;
constexpr int yBits = 9;

} // namespace

std::string codeOf(const Puzzle& puzzle)
{
    core::Bits bits;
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
