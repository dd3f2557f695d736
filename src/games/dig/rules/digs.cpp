#include "games/dig/rules/digs.h"

#include <algorithm>
#include <string_view>

namespace dig {
namespace {

struct Design {
    int side;
    int kinds;
    int slides;
    // Three digits for each relic: row, column and layers. The first is the dig's new kind.
    std::string_view relics;
};

// Relics are harder to reach low down and in corners, where fewer chains and fewer sets pass.
constexpr std::array<Design, lastDig> designs{{
    {5, 6, 12, "224"},
    {6, 6, 12, "223 333"},
    {6, 7, 14, "322 142 412"},
    {6, 7, 12, "423 112 242"},
    {7, 7, 14, "333 112 152 532"},
    {7, 7, 19, "633 312 352 132"},
    {7, 7, 17, "535 213 253 333"},
    {7, 7, 18, "633 302 362 513 553"},
    {7, 7, 25, "334 002 062 602 662"},
    {7, 7, 22, "634 403 463 613 653 233"},
    {7, 7, 26, "603 663 333 032 432"},
    {7, 7, 35, "635 003 063 604 664 334"},
}};

State dealt(int side, int kinds, core::Random random)
{
    const Board board = shuffled({side, kinds}, random);
    return {board, random};
}

} // namespace

State numbered(int number)
{
    const int index = std::clamp(number, 1, lastDig) - 1;
    const Design& design = designs[index];
    State state = dealt(design.side, design.kinds, core::Random(0, index + 1));
    state.slidesLeft = design.slides;
    for (std::size_t at = 0; at < design.relics.size(); at += 4) {
        const auto digit = [&](std::size_t part) { return design.relics[at + part] - '0'; };
        const int kind = index - static_cast<int>(state.relics.size());
        state.relics.push_back({digit(0) * design.side + digit(1), kind, digit(2)});
    }
    std::sort(state.relics.begin(), state.relics.end(),
              [](const Relic& a, const Relic& b) { return a.cell < b.cell; });
    return state;
}

State endless(std::uint64_t seed)
{
    return dealt(mostSide, mostKinds, core::Random(seed));
}

State overtime(std::uint64_t seed)
{
    constexpr int firstSlides = 10;
    State state = dealt(6, mostKinds, core::Random(seed, 100));
    state.style = Style::Overtime;
    state.slidesLeft = firstSlides;
    return state;
}

} // namespace dig
