#pragma once

#include "games/yard/rules/rules.h"

#include <cstdint>
#include <optional>
#include <span>

// Why one way to finish beats another. Each reason is a fact of the position or of the best line.
namespace yard {

struct Reason {
    enum class Kind : std::uint8_t {
        // Of the worse move.
        TakesBack,    // `wagon` had left already
        CouldLeave,   // `wagon` was due and free
        Buries,       // `wagon` now stands before `other`, which is lower
        BuriesSooner, // it buries `wagon`, and the better move only `other`, which is higher
        CouldWait,    // `wagon` is not in the due wagon's way
        // The best line parks `wagon` on `track`, where the worse move would be in its way.
        KeepsFree,
        KeepsPlace,
        KeepsLastBay,
        // The best line moves `wagon` before it is in the way,
        MakesRoom, // and then parks `other` where it stood
        GoesFirst, // and then parks `other` in front of it
        // Of the best move alone.
        ParksClear, // `wagon` buries nothing, and its next move takes it off
        Digs,       // `wagon` stands before `other`, which is due
    };

    Kind kind = Kind::Digs;
    Wagon wagon = 0;
    Wagon other = 0;
    Track track{};

    bool operator==(const Reason&) const = default;
};

// Both lines finish the yard, and begin with different moves. Empty if no plain fact parts them.
std::optional<Reason> whyWorse(const State& state, std::span<const Move> worse,
                               std::span<const Move> best);
// For a hint: where the best line leaves the rule of thumb, or else what its first move does.
std::optional<Reason> whyGood(const State& state, std::span<const Move> best);

// What a way to finish needs beyond parking each wagon once. It gives no move away.
struct Idea {
    // The one that is parked most often, if that is more than once; or else 0.
    Wagon restless = 0;
    bool usesArrival = false;
    // The moves that park a wagon.
    int parkings = 0;
};

Idea ideaOf(const State& state, std::span<const Move> best);

} // namespace yard
