#pragma once

#include <algorithm>
#include <cstdint>

namespace core {

// What the player has been shown in one play of a puzzle. Each step up costs a star.
enum class Help : std::uint8_t {
    None,
    OneMove,
    More, // a second move, or the solution
};

constexpr int mostStarsWith(Help help)
{
    return 3 - static_cast<int>(help);
}

// Three up to par, two up to `twoStars` and else one, as far as the help allows.
constexpr int starsFor(int moves, int par, int twoStars, Help help)
{
    return std::min(moves <= par ? 3 : moves <= twoStars ? 2 : 1, mostStarsWith(help));
}

// How a player is doing in one position. The figures, the price of a hint and the result card all
// come from this.
struct Standing {
    enum class Par : std::uint8_t {
        Pending, // there is no puzzle yet
        None,    // the puzzle has no end
        Unknown,
        Impossible,
        BestFound,
        Aim, // it earns three stars, and it may be possible to beat it
        Proven,
    };
    enum class Outcome : std::uint8_t { Lost, ParUnknown, Unproven, Helped, AtPar, AbovePar };

    int moves = 0;
    int par = 0;
    Par parIs = Par::Pending;
    // Of a par that is only the best found: no solution is shorter than this. It is 0 if unknown.
    int atLeast = 0;
    // The most moves that earn two stars.
    int target = 0;
    Help help = Help::None;
    bool won = false;
    bool lost = false;
    int stars = 0;
    // The moves are an engine's, for which some languages have a word of their own. Such a game
    // shows its target.
    bool onRails = false;

    bool isOver() const { return won || lost; }
    bool hasStars() const { return parIs == Par::Aim || parIs == Par::Proven; }

    Outcome outcome() const
    {
        if (!won) {
            return Outcome::Lost;
        }
        if (!hasStars()) {
            return parIs == Par::BestFound ? Outcome::Unproven : Outcome::ParUnknown;
        }
        return help != Help::None ? Outcome::Helped
               : moves > par      ? Outcome::AbovePar
                                  : Outcome::AtPar;
    }
};

} // namespace core
