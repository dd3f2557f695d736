#pragma once

#include "core/random.h"

#include <array>
#include <cstdint>
#include <vector>

// Dig Site, after Carl Foxmarten's notes. Cells are numbered row by row from the top left.
namespace dig {

inline constexpr int leastSide = 5;
inline constexpr int mostSide = 7;
// With fewer kinds, chains would run on and on.
inline constexpr int leastKinds = 5;
inline constexpr int mostKinds = 7;
inline constexpr int leastSet = 3;
inline constexpr std::uint8_t hole = 0;
// Neither makes a set. Rock locks its row and column, and rubble falls once a queue is empty.
inline constexpr std::uint8_t rock = 8;
inline constexpr std::uint8_t rubble = 9;

// A small number for each cell.
using Cells = std::array<std::uint8_t, std::size_t{mostSide} * mostSide>;

struct Board {
    int side = 0;
    int kinds = 0;
    // From 1 to `kinds`. There are holes only in the middle of a wave.
    Cells blocks{};

    int cells() const { return side * side; }
    bool operator==(const Board&) const = default;
};

struct Slide {
    bool isRow = true;
    int line = 0;
    // To the right or down; the other way if it is negative.
    int by = 0;

    bool operator==(const Slide&) const = default;
};

// The first step of matching. Holes belong to set 0, whose size is 0.
struct Sets {
    Cells numbers{};
    std::array<std::uint8_t, Cells().size() + 1> sizes{};
    // Cells in no large set that go too, a bit each: rock that is broken, and a line that is
    // cleared.
    std::uint64_t struck = 0;

    bool vanishes(int cell) const
    {
        return sizes[numbers[cell]] >= leastSet || (struck >> cell & 1) != 0;
    }
    bool anyVanishes() const;
};

Sets setsOf(const Board& board);

// The cell that is `place` cells along the slide's line, which wraps round.
int cellOn(const Board& board, Slide slide, int place);
bool isLocked(const Board& board, Slide slide);
Board slid(const Board& board, Slide slide);
// The cells that one block of a new set comes from and goes to: without wrapping, if one does so.
std::pair<int, int> movedIntoSet(const Board& board, Slide slide);
// Every slide that makes a set, each the shorter way round.
std::vector<Slide> goodSlides(const Board& board);
bool hasGoodSlide(const Board& board);

// The second step of matching, in its three parts. `falls` gets how far each block fell, by the
// cell that it landed in.
void blank(Board& board, const Sets& sets);
void drop(Board& board, Cells& falls);
void refill(Board& board, core::Random& random);

// The same blocks as far as it can, or new ones for holes, with no set and at least one good slide.
Board shuffled(const Board& board, core::Random& random);

} // namespace dig
