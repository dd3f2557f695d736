#include "games/dig/rules/game.h"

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
    int stars = position.helped ? 1 : 3;
    while (stars > 1 && position.moves > slidesFor(stars, *position.puzzle)) {
        --stars;
    }
    return stars;
}

int bonusFor(const State& state)
{
    // More than a slide scores on average, so that it never pays to put off the win.
    constexpr int forASlide = 300;
    return isWon(state) ? forASlide * state.slidesLeft : 0;
}

} // namespace dig
