#include "games/maze/rules/rules.h"

namespace maze {

core::Result<Board, Refusal> place(Board board, const Arrows& arrows)
{
    for (const auto [square, direction] : arrows) {
        if (!board.contains(square)) {
            return Refusal::OffBoard;
        }
        if (board.squares[square] != Square::Empty) {
            return Refusal::NotEmpty;
        }
        if (!isArrow(direction) || board.loose[slotOf(direction)] == 0) {
            return Refusal::NoneLeft;
        }
        --board.loose[slotOf(direction)];
        board.squares[square] = direction;
    }
    return board;
}

core::Result<Ride, Refusal> setOff(Board board)
{
    const int start = board.start;
    const Square heading = board.squares[start];
    if (!isArrow(heading)) {
        return Refusal::NoArrowAtStart;
    }
    return Ride{std::move(board), start, heading};
}

Ride step(Ride ride)
{
    if (ride.fate != Fate::Rolling) {
        return ride;
    }
    std::vector<Square>& squares = ride.board.squares;
    squares[ride.at] = afterLeaving(squares[ride.at]);
    ride.at += strideOf(ride.heading, ride.board.width);
    ++ride.steps;

    if (!ride.board.contains(ride.at)) {
        ride.fate = Fate::LeftBoard;
    } else if (squares[ride.at] == Square::Wall) {
        ride.fate = Fate::HitWall;
    } else if (squares[ride.at] == Square::OpenDoor) {
        ride.fate = Fate::Won;
    } else if (isArrow(squares[ride.at])) {
        ride.heading = squares[ride.at];
    }
    return ride;
}

Ride finish(Ride ride)
{
    while (ride.fate == Fate::Rolling) {
        ride = step(std::move(ride));
    }
    return ride;
}

core::Result<Ride, Refusal> run(const Board& board, const Arrows& arrows)
{
    const auto placed = place(board, arrows);
    if (!placed) {
        return placed.error();
    }
    const auto ride = setOff(*placed);
    if (!ride) {
        return ride.error();
    }
    return finish(*ride);
}

bool wins(const Board& board, const Arrows& arrows)
{
    const auto ride = run(board, arrows);
    return ride && ride->fate == Fate::Won;
}

std::optional<int> throughEdge(const Board& board, int square, Square direction)
{
    const int column = square % board.width;
    const bool onEdge = (direction == Square::Left && column == 0) ||
                        (direction == Square::Right && column == board.width - 1);
    const int next = square + strideOf(direction, board.width);
    if (!onEdge || !board.contains(next) || board.squares[square] == Square::Wall ||
        board.squares[next] == Square::Wall) {
        return std::nullopt;
    }
    return next;
}

} // namespace maze
