#pragma once

#include "games/maze/rules/text.h"

#include <string>
#include <string_view>
#include <vector>

// Boards with their names, alone or several in one list.
namespace maze {

inline constexpr int mostInPack = 100;
inline constexpr std::size_t longestNameBytes = 127;

struct NamedBoard {
    Board board{};
    // UTF-8. It may be empty.
    std::string name{};

    bool operator==(const NamedBoard&) const = default;
};

using Pack = std::vector<NamedBoard>;

struct PackError {
    TextError error;
    // From 1, if there are several boards.
    int board = 0;
};

// With a name it begins with "AN-", and without one it is the board's plain code.
std::string codeOf(const NamedBoard& named);
// The name goes in a comment above the list.
std::string listOf(const NamedBoard& named);
// One code, or lists one after another. A // comment just above a list names it.
core::Result<Pack, PackError> readPack(std::string_view bytes);

} // namespace maze
