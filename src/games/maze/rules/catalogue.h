#pragma once

#include "games/maze/rules/rules.h"

#include <span>
#include <string_view>

namespace maze {

// A board that comes with the game.
struct Entry {
    // Saves use it, so it never changes.
    std::string_view id;
    // Its authors' own. A lesson has none here, since its title is translated.
    std::string_view title;
    std::string_view list;

    bool isLesson() const { return title.empty(); }
    Board board() const;
};

// In the order of play.
std::span<const Entry> catalogue();
// From 1, or 0 if there is no such board.
int numberOf(std::string_view id);

} // namespace maze
