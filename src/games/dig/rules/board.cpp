#include "games/dig/rules/board.h"

#include <algorithm>
#include <utility>

namespace dig {
namespace {

int flood(const Board& board, Cells& numbers, int row, int column, int kind, std::uint8_t number)
{
    const int cell = row * board.side + column;
    if (row < 0 || row >= board.side || column < 0 || column >= board.side ||
        board.blocks[cell] != kind || numbers[cell] != 0) {
        return 0;
    }
    numbers[cell] = number;
    if (kind >= rock) {
        return 1;
    }
    return 1 + flood(board, numbers, row, column + 1, kind, number) +
           flood(board, numbers, row + 1, column, kind, number) +
           flood(board, numbers, row, column - 1, kind, number) +
           flood(board, numbers, row - 1, column, kind, number);
}

// Stops at the first slide for which `found` gives true, and says whether there was one.
template <typename Found>
bool findGoodSlide(const Board& board, Found found)
{
    for (int line = 0; line < 2 * board.side; ++line) {
        for (int by = 1; by < board.side; ++by) {
            const int shorterWay = 2 * by > board.side ? by - board.side : by;
            const Slide slide{line < board.side, line % board.side, shorterWay};
            if (!isLocked(board, slide) && setsOf(slid(board, slide)).anyVanishes() &&
                found(slide)) {
                return true;
            }
        }
    }
    return false;
}

std::uint8_t newBlock(const Board& board, core::Random& random)
{
    return static_cast<std::uint8_t>(1 + random.below(board.kinds));
}

// Only the cells above and to the left are filled yet, so at most two kinds would make a set.
void layWithoutSet(Board& board, int cell, std::vector<std::uint8_t>& bag, core::Random& random)
{
    const auto fits = [&](std::uint8_t kind) {
        board.blocks[cell] = kind;
        return kind != hole && !setsOf(board).vanishes(cell);
    };
    if (const auto found = std::find_if(bag.begin(), bag.end(), fits); found != bag.end()) {
        bag.erase(found);
        return;
    }
    while (!fits(newBlock(board, random))) {
    }
}

} // namespace

bool Sets::anyVanishes() const
{
    return *std::max_element(sizes.begin(), sizes.end()) >= leastSet;
}

Sets setsOf(const Board& board)
{
    Sets sets;
    std::uint8_t number = 0;
    for (int cell = 0; cell < board.cells(); ++cell) {
        if (sets.numbers[cell] == 0 && board.blocks[cell] != hole) {
            ++number;
            sets.sizes[number] =
                static_cast<std::uint8_t>(flood(board, sets.numbers, cell / board.side,
                                                cell % board.side, board.blocks[cell], number));
        }
    }
    return sets;
}

int cellOn(const Board& board, Slide slide, int place)
{
    const int wrapped = (place % board.side + board.side) % board.side;
    return slide.isRow ? slide.line * board.side + wrapped : wrapped * board.side + slide.line;
}

bool isLocked(const Board& board, Slide slide)
{
    for (int place = 0; place < board.side; ++place) {
        if (board.blocks[cellOn(board, slide, place)] == rock) {
            return true;
        }
    }
    return false;
}

Board slid(const Board& board, Slide slide)
{
    Board after = board;
    for (int place = 0; place < board.side; ++place) {
        after.blocks[cellOn(board, slide, place + slide.by % board.side)] =
            board.blocks[cellOn(board, slide, place)];
    }
    return after;
}

std::pair<int, int> movedIntoSet(const Board& board, Slide slide)
{
    const Sets sets = setsOf(slid(board, slide));
    std::pair cells(-1, -1);
    for (int from = 0; from < board.side; ++from) {
        const int to = from + slide.by;
        if (sets.vanishes(cellOn(board, slide, to)) &&
            (cells.first < 0 || (to >= 0 && to < board.side))) {
            cells = {cellOn(board, slide, from), cellOn(board, slide, to)};
        }
    }
    return cells;
}

std::vector<Slide> goodSlides(const Board& board)
{
    std::vector<Slide> slides;
    findGoodSlide(board, [&](Slide slide) {
        slides.push_back(slide);
        return false;
    });
    return slides;
}

bool hasGoodSlide(const Board& board)
{
    return findGoodSlide(board, [](Slide) { return true; });
}

void blank(Board& board, const Sets& sets)
{
    for (int cell = 0; cell < board.cells(); ++cell) {
        if (sets.vanishes(cell)) {
            board.blocks[cell] = hole;
        }
    }
}

void drop(Board& board, Cells& falls)
{
    for (int column = 0; column < board.side; ++column) {
        std::uint8_t holes = 0;
        for (int cell = board.cells() - board.side + column; cell >= 0; cell -= board.side) {
            const std::uint8_t block = std::exchange(board.blocks[cell], hole);
            if (block == hole) {
                ++holes;
            } else {
                board.blocks[cell + holes * board.side] = block;
                falls[cell + holes * board.side] = holes;
            }
        }
    }
}

void refill(Board& board, core::Random& random)
{
    for (int cell = 0; cell < board.cells(); ++cell) {
        if (board.blocks[cell] == hole) {
            board.blocks[cell] = newBlock(board, random);
        }
    }
}

Board shuffled(const Board& board, core::Random& random)
{
    Board fresh;
    do {
        std::vector<std::uint8_t> bag(board.blocks.begin(), board.blocks.begin() + board.cells());
        random.shuffle(bag);
        fresh = {board.side, board.kinds};
        for (int cell = 0; cell < fresh.cells(); ++cell) {
            layWithoutSet(fresh, cell, bag, random);
        }
    } while (!hasGoodSlide(fresh));
    return fresh;
}

} // namespace dig
