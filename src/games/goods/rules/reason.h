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
        // The best line has `wagons` on `track` for good after so many `moves`.
        Places,
    };

    Kind kind = Kind::Places;
    Train wagons{};
    int track = 0;
    Train other{};
    int moves = 0;

    bool operator==(const Reason&) const = default;
};

// Both lines finish the job, and begin with different moves. Empty if no plain fact parts them.
std::optional<Reason> whyWorse(const Yard& yard, const State& state, std::span<const Move> worse,
                               std::span<const Move> best);
// For a hint: what the best line achieves next.
std::optional<Reason> whyGood(const Yard& yard, const State& state, std::span<const Move> best);

} // namespace goods
