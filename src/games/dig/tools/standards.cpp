#include "games/dig/tools/standards.h"

#include "games/dig/rules/proof.h"

#include <algorithm>
#include <map>

namespace standards {

namespace {

// The fewest layers that so many slides can leave. A win counts for less with each slide it spares.
int fewestLayersAfter(const dig::State& state, int slides)
{
    int fewest = dig::isWon(state) ? -slides : dig::layersLeft(state.relics);
    if (slides > 0 && fewest > 0) {
        for (const dig::Slide slide : dig::goodSlides(state.board)) {
            fewest =
                std::min(fewest, fewestLayersAfter(dig::slide(state, slide)->state, slides - 1));
        }
    }
    return fewest;
}

// Where each of the slides leads that look best to a player who sees so many ahead.
std::vector<dig::State> choicesOf(const dig::State& state, int sight)
{
    std::map<int, std::vector<dig::State>> byLayers;
    for (const dig::Slide slide : dig::goodSlides(state.board)) {
        const dig::State next = dig::slide(state, slide)->state;
        byLayers[fewestLayersAfter(next, sight - 1)].push_back(next);
    }
    return byLayers.empty() ? std::vector<dig::State>() : byLayers.begin()->second;
}

bool solves(dig::State state, const std::vector<dig::Slide>& slides)
{
    for (const dig::Slide slide : slides) {
        const auto outcome = dig::slide(state, slide);
        state = outcome ? outcome->state : state;
    }
    return dig::isWon(state);
}

} // namespace

bool greedMakesPar(const dig::State& state, int par)
{
    return dig::isWon(state) ||
           (par > 0 && std::ranges::any_of(choicesOf(state, 1), [&](const dig::State& each) {
                return greedMakesPar(each, par - 1);
            }));
}

bool foresightWins(const dig::State& state)
{
    if (dig::isWon(state) || state.slidesLeft == 0) {
        return dig::isWon(state);
    }
    const std::vector<dig::State> choices = choicesOf(state, 2);
    return !choices.empty() && std::ranges::all_of(choices, foresightWins);
}

std::vector<int> wavesOf(const dig::Site& site)
{
    std::vector<int> waves;
    dig::State state = site.start;
    for (const dig::Slide slide : site.solution) {
        if (const auto outcome = dig::slide(state, slide)) {
            waves.push_back(static_cast<int>(outcome->waves.size()));
            state = outcome->state;
        }
    }
    return waves;
}

bool needsItsRules(const dig::Site& site)
{
    const dig::Board& board = site.start.board;
    dig::State plainer = site.start;
    plainer.clearsLines = false;
    const auto par = static_cast<int>(site.solution.size());
    return (std::ranges::count(board.blocks, dig::rock) == 0 ||
            std::ranges::any_of(site.solution,
                                [&](dig::Slide each) { return dig::isLocked(board, each); })) &&
           (!site.start.clearsLines ||
            (!solves(plainer, site.solution) && dig::prove(plainer, {}, par).isLost()));
}

} // namespace standards
