#include "games/dig/tools/standards.h"

#include "games/dig/rules/proof.h"

#include <algorithm>

namespace standards {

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

} // namespace standards
