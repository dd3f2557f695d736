#pragma once

#include "core/history.h"
#include "core/standing.h"
#include "games/dig/rules/rules.h"

#include <memory>

namespace dig {

// The code of a queued dig states a limit of par and so many slides more.
inline constexpr int spareSlides = 2;

struct Site {
    State start{};
    // 0 for an endless game, or one that came from a code.
    int number = 0;
    // Of a queued dig: a shortest way to win. Its slides are par.
    std::vector<Slide> solution{};
};

struct Position {
    std::shared_ptr<const Site> puzzle;
    State state{};
    int moves = 0;
    core::Help help = core::Help::None;
};

using Game = core::History<Position>;

Position openingOf(Site site);
// The most slides that earn two or three stars: par + 1 and par in a queued dig, and otherwise four
// fifths and three fifths of the limit.
int slidesFor(int stars, const Site& site);
// None until the dig is won.
int starsFor(const Position& position);
// The slides since the start of the dig, as far as the history goes back.
std::vector<Slide> slidesOf(const Game& game);
// The relics as they lie at the start, by their kinds on the shelf. Each fixed dig is the first to
// hold the kind that is one less than its number.
Relics findsOf(const Site& site);

} // namespace dig
