#pragma once

#include "core/result.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

// Arrow Maze, after MoonShadow's game on ToothyWiki.
namespace maze {

inline constexpr int maxSide = 16;
inline constexpr int maxLoose = 20;

// The values are those of the list of numbers. An arrow also stands for its direction.
enum class Square : std::uint8_t { Empty, Left, Right, Up, Down, Wall, OpenDoor, LockedDoor };

inline constexpr std::array directions{Square::Left, Square::Right, Square::Up, Square::Down};

constexpr bool isArrow(Square square)
{
    return square >= Square::Left && square <= Square::Down;
}

constexpr bool canHoldStart(Square square)
{
    return square <= Square::Down;
}

// A direction's place in `directions`.
constexpr int slotOf(Square direction)
{
    return static_cast<int>(direction) - 1;
}

// What a square becomes when the marker leaves it.
constexpr Square afterLeaving(Square square)
{
    using enum Square;
    constexpr std::array after{Empty, Up, Down, Right, Left, Wall, OpenDoor, OpenDoor};
    return after[static_cast<int>(square)];
}

constexpr int strideOf(Square direction, int width)
{
    return std::array{-1, 1, -width, width}[slotOf(direction)];
}

struct Board {
    int width = 1;
    // Row by row.
    std::vector<Square> squares{Square::Empty};
    int start = 0;
    // How many loose arrows there are of each of the `directions`.
    std::array<int, 4> loose{};

    int size() const { return static_cast<int>(squares.size()); }
    int height() const { return size() / width; }
    int looseCount() const { return loose[0] + loose[1] + loose[2] + loose[3]; }
    bool contains(int square) const { return square >= 0 && square < size(); }

    bool operator==(const Board&) const = default;
};

struct Arrow {
    int square = 0;
    Square direction = Square::Left;

    bool operator==(const Arrow&) const = default;
};

using Arrows = std::vector<Arrow>;

enum class Refusal : std::uint8_t { OffBoard, NotEmpty, NoneLeft, NoArrowAtStart };

// The board with these of its loose arrows standing on it.
core::Result<Board, Refusal> place(Board board, const Arrows& arrows);

enum class Fate : std::uint8_t { Rolling, Won, HitWall, LeftBoard };

// The marker on its way, and the squares as it has left them.
struct Ride {
    Board board;
    // Past the board's squares once it has left them.
    int at = 0;
    Square heading = Square::Left;
    int steps = 0;
    Fate fate = Fate::Rolling;
};

core::Result<Ride, Refusal> setOff(Board board);
// A ride that is over stays as it is.
Ride step(Ride ride);
// Every ride ends, since an arrow met for ever would also send the marker upward for ever.
Ride finish(Ride ride);
// Places the arrows, sets off and finishes.
core::Result<Ride, Refusal> run(const Board& board, const Arrows& arrows);
bool wins(const Board& board, const Arrows& arrows);

// Where the marker comes in after it leaves by a side edge. Empty if the square is not on that
// edge, or if a wall or the board's end is in the way.
std::optional<int> throughEdge(const Board& board, int square, Square direction);

} // namespace maze
