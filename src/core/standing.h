#pragma once

#include <cstdint>

namespace core {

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
    // The most moves that earn two stars, in a game that shows them.
    int target = 0;
    bool helped = false;
    bool won = false;
    bool lost = false;
    int stars = 0;
    // The moves are an engine's, for which some languages have a word of their own.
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
        return helped ? Outcome::Helped : moves > par ? Outcome::AbovePar : Outcome::AtPar;
    }
};

} // namespace core
