#include "games/nodes/rules/levels.h"

#include "core/random.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <tuple>

namespace nodes {
namespace {

constexpr int rim = 30;
constexpr int triesForAPoint = 60;

// Adds `count` points from `draw`, each that far from the others and from `avoided`.
template <typename Draw>
bool addSpaced(Points& points, int count, int gap, const Points& avoided, Draw draw)
{
    const std::size_t wanted = points.size() + count;
    for (int tries = count * triesForAPoint; points.size() < wanted && tries > 0; --tries) {
        const Point point = draw();
        if (isClearOf(point, points, gap) && isClearOf(point, avoided, targetGap)) {
            points.push_back(point);
        }
    }
    return points.size() == wanted;
}

Point anywhere(core::Random& random)
{
    const int x = rim + random.below(fieldWidth - 2 * rim + 1);
    return {x, rim + random.below(fieldHeight - 2 * rim + 1)};
}

Point onStretch(core::Random& random, const Points& loop, int stretch)
{
    constexpr int parts = 1000;
    const Point from = loop[stretch];
    const Point to = loop[(stretch + 1) % loop.size()];
    const int part = random.below(parts);
    const auto between = [&](int a, int b) {
        return (a * (parts - part) + b * part + parts / 2) / parts;
    };
    return {between(from.x, to.x), between(from.y, to.y)};
}

bool addTargets(Puzzle& puzzle, Size size, core::Random& random)
{
    std::vector<int> stretches(size.nodes);
    std::iota(stretches.begin(), stretches.end(), 0);
    random.shuffle(stretches);
    int lines = 0;
    for (const int stretch : stretches) {
        Points more = puzzle.targets;
        if (lines < size.lines && addSpaced(
                                      more, 3, targetGap, puzzle.hidden,
                                      [&] { return onStretch(random, puzzle.hidden, stretch); })) {
            puzzle.targets = more;
            ++lines;
        }
    }
    return lines == size.lines &&
           addSpaced(puzzle.targets, size.targets - 3 * lines, targetGap, puzzle.hidden,
                     [&] { return onStretch(random, puzzle.hidden, random.below(size.nodes)); });
}

std::optional<Puzzle> draw(Size size, core::Random& random)
{
    constexpr int startGap = 80;
    const auto scatter = [&] { return anywhere(random); };
    Puzzle puzzle;
    if (!addSpaced(puzzle.hidden, size.nodes, hiddenGap, {}, scatter) ||
        !addTargets(puzzle, size, random) ||
        !addSpaced(puzzle.start, size.nodes, startGap, puzzle.targets, scatter) ||
        2 * litCount(puzzle.start, puzzle.targets) > size.targets) {
        return std::nullopt;
    }
    // Or their order would give the lines away.
    std::sort(puzzle.targets.begin(), puzzle.targets.end(),
              [](Point a, Point b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    return puzzle;
}

bool isOnHiddenBeam(const Points& hidden, Point target)
{
    for (std::size_t i = 0; i < hidden.size(); ++i) {
        if (covers(hidden[i], hidden[(i + 1) % hidden.size()], hiddenBand, target)) {
            return true;
        }
    }
    return false;
}

} // namespace

Size sizeOf(int level)
{
    constexpr int levelsOfASize = 3;
    constexpr std::array sizes{classicSize, Size{4, 8, 1}, Size{5, 10, 2}, Size{6, 13, 3},
                               largestSize};
    return sizes[std::clamp((level - 1) / levelsOfASize, 0, static_cast<int>(sizes.size()) - 1)];
}

Puzzle deal(std::uint64_t seed, int level, Size size, int draws)
{
    core::Random random(seed, level);
    for (int drawn = 0;; ++drawn) {
        if (drawn == draws) {
            random = core::Random(0);
        }
        if (auto puzzle = draw(size, random)) {
            return std::move(*puzzle);
        }
    }
}

bool isSound(const Puzzle& puzzle)
{
    const auto [start, targets, hidden] = std::tie(puzzle.start, puzzle.targets, puzzle.hidden);
    return std::ssize(start) >= classicSize.nodes && std::ssize(start) <= largestSize.nodes &&
           std::ssize(targets) <= largestSize.targets && hidden.size() == start.size() &&
           areSpaced(start, nodeGap) && areSpaced(hidden, hiddenGap) &&
           areSpaced(targets, targetGap) && !lightsAll(start, targets) &&
           std::all_of(targets.begin(), targets.end(), [&](Point target) {
               return isClearOf(target, puzzle.hidden, targetGap) &&
                      isOnHiddenBeam(puzzle.hidden, target);
           });
}

} // namespace nodes
