#pragma once

#include "games/goods/rules/rules.h"

#include <cstdint>
#include <optional>
#include <span>

// Why one way to finish beats another. Each reason is a fact of the position or of the lines.
namespace goods {

struct Reason {
    enum class Kind : std::uint8_t {
        // Of the worse move.
        WereInPlace,   // it fetches `wagons`, which the best line never moves
        LeavesBehind,  // the best move fetches `wagons` too, and the worse line comes back for them
        ShutsIn,       // it leaves `wagons` before `other`, which must come out
        DoesNotBelong, // it leaves `wagons` where the order of `track` cannot have them
        TakenBack,     // the shortest way on from it begins by taking it back
        TakesTooMany,  // it fetches `wagons` too, which the best move leaves where they are
        KeepsOn,       // it leaves `wagons` too, which the best move keeps on the engine
        // The worse line fetches `wagons` so many `moves`, which is more often than the best does.
        Rehandles,
        // The worse line makes so many `moves` into `track`, or runs round so often, and the best
        // fewer.
        MoreTrips,
        // The best line has `wagons` on `track` for good after so many `moves`.
        Places,
        // The best line fetches `wagons`, though they stand where their order wants them.
        Disturbs,
        // The best line has so many `moves` left.
        Remains,
    };

    Kind kind = Kind::Places;
    Train wagons{};
    int track = 0;
    Train other{};
    int moves = 0;

    bool operator==(const Reason&) const = default;
};

// Both lines finish the job. There is always a reason if the first is the longer.
std::optional<Reason> whyWorse(const Yard& yard, const State& state, std::span<const Move> worse,
                               std::span<const Move> best);
// For a hint: what the best line achieves next.
std::optional<Reason> whyGood(const Yard& yard, const State& state, std::span<const Move> best);

// For the first half of a hint: a fact of the best line that does not tell its first move.
Reason ideaOf(const Yard& yard, const State& state, std::span<const Move> best);

} // namespace goods
