#pragma once

#include "core/budget.h"
#include "games/goods/rules/solver/space.h"

namespace goods::detail {

// A pattern database (Culberson and Schaeffer, 1998): the fewest moves from every position of a
// simpler job, in which whole classes of wagons are alike. The real job never needs fewer.
class Pattern {
public:
    static constexpr int never = 255;
    // Each one more would make the tables of ranks several times as large.
    static constexpr std::size_t mostClasses = 8;

    // The positions that it would hold, a byte each.
    static double sizeOf(const Space& space, const Space::Classes& classes);

    // It is of no use if the budget's stop flag was set meanwhile.
    Pattern(const Space& space, const Space::Classes& classes, const core::Budget& budget);

    std::size_t size() const { return m_moves.size(); }
    // It is `never` if no goal can be reached.
    int movesFrom(std::uint64_t wagons, std::size_t layout) const
    {
        return m_moves[indexOf(wagons, layout)];
    }

private:
    // Six wagons as a number, with a digit for each one's class.
    std::size_t halfOf(std::uint64_t wagons) const
    {
        return m_digits[0][wagons & 255U] + m_digits[1][wagons >> 8 & 255U] +
               m_digits[2][wagons >> 16 & 255U];
    }

    std::size_t indexOf(std::uint64_t wagons, std::size_t layout) const
    {
        return m_layoutStarts[layout] + m_frontRanks[halfOf(wagons)] +
               m_backRanks[halfOf(wagons >> 24)];
    }

    // Gives the number of the rows that those wagons can form.
    std::uint32_t rankRows(std::vector<int> stock, const Space::Classes& classes);
    std::uint8_t& cellOf(const Space& coarse, Key key)
    {
        return m_moves[indexOf(coarse.wagonsOf(key), Space::layoutOf(key))];
    }
    // It marks that position, and all that differ from it by exchanges of twins.
    void mark(const Space& coarse, Key key, std::uint8_t moves);
    void spread(const Space& coarse, const core::Budget& budget);

    std::array<std::array<std::uint32_t, 256>, 3> m_digits{};
    // A row's place among all rows is that of the first with its front half, plus its back half's.
    std::vector<std::uint32_t> m_frontRanks;
    std::vector<std::uint32_t> m_backRanks;
    std::vector<std::uint32_t> m_layoutStarts;
    std::vector<std::uint8_t> m_moves;
};

} // namespace goods::detail
