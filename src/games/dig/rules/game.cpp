#include "games/dig/rules/game.h"
#include <algorithm>

namespace dig {

Position openingOf(Site site)
{
    const auto shared = std::make_shared<const Site>(std::move(site));
    return {shared, shared->start};
}

int slidesFor(int stars, const Site& site)
{
    if (!site.solution.empty()) {
        return static_cast<int>(site.solution.size()) + 3 - stars;
    }
    return site.start.slidesLeft * (6 - stars) / 5;
}

int starsFor(const Position& position)
{
    if (!isWon(position.state)) {
        return 0;
    }
    const Site& site = *position.puzzle;
    return core::starsFor(position.moves, slidesFor(3, site), slidesFor(2, site), position.help);
}

std::vector<Slide> slidesOf(const Game& game)
{
    std::vector<Slide> slides;
    for (std::size_t i = game.cursor(); i > 0 && game.entries()[i].moves > 0; --i) {
        const State& before = game.entries()[i - 1].state;
        const std::vector<Slide> choices = goodSlides(before.board);
        const auto made = std::ranges::find_if(choices, [&](Slide each) {
            const auto outcome = slide(before, each);
            return outcome && outcome->state == game.entries()[i].state;
        });
        if (made == choices.end()) {
            break;
        }
        slides.insert(slides.begin(), *made);
    }
    return slides;
}

Relics findsOf(const Site& site)
{
    Relics finds = site.start.relics;
    for (Relic& each : finds) {
        each.kind += each.kind + relicKinds < site.number ? relicKinds : 0;
    }
    return finds;
}

} // namespace dig
