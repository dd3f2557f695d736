#pragma once

#include "core/budget.h"
#include "games/maze/rules/rules.h"

namespace maze {

struct Hint {
    enum class Kind : std::uint8_t { Start, Place, TakeBack, Impossible, Unknown };

    Kind kind = Kind::Unknown;
    // What to place or to take back.
    Arrow arrow{};
    // The winning arrows that it leads to.
    std::optional<Arrows> plan{};

    bool operator==(const Hint&) const = default;
};

// The next of the fewest arrows that win together with those placed; or, if none do, one to take
// back. `plan` is a known way to win: hand each hint's plan to the next, and following them wins
// even where the budget is too small to find that plan again.
Hint hintFor(const Board& board, const Arrows& placed, const std::optional<Arrows>& plan,
             core::Budget budget);

// The idea of a solution, without its arrows.
struct Idea {
    // The arrow that the marker comes back to most. If it comes back to none, the square from which
    // it enters the door.
    int square = 0;
    int visits = 1;
};

Idea ideaOf(const Board& board, const Arrows& solution);
// The first of the loose arrows that does not send the marker from the start straight into a wall.
std::optional<Square> safeFirstArrow(const Board& board);

} // namespace maze
