#pragma once

#include "games/yard/rules.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace yard::solver {

inline constexpr int maxTracks = 10;
inline constexpr int mostWagons = 48;

// Bit w stands for wagon w, and bit t for track t.
using Wagons = std::uint64_t;
using Tracks = std::uint16_t;

constexpr Wagons only(Wagon wagon)
{
    return Wagons{1} << static_cast<unsigned>(wagon);
}

constexpr Wagons above(Wagon wagon)
{
    return ~Wagons{1} << static_cast<unsigned>(wagon);
}

constexpr Tracks track(int index)
{
    return static_cast<Tracks>(1U << static_cast<unsigned>(index));
}

constexpr int lowestOf(std::uint64_t set)
{
    return std::countr_zero(set);
}

constexpr int highestOf(std::uint64_t set)
{
    return static_cast<int>(std::bit_width(set)) - 1;
}

// A move between two tracks other than departure, by their index: 0 is arrival.
struct Relocation {
    int from = 0;
    int to = 0;
};

// The solver's own form of a position: flat, and without the departure track. Each wagon knows what
// stands behind it, and a track's buffer stop counts as a wagon higher than any other.
//
// A wagon in front of a lower one is a blocker and must be relocated; any other is settled.
//
// A due wagon leaves as soon as it is free, and never comes back. That loses no solution: take any
// solution, leave the wagon out of it, and every other move is still legal.
class Bay {
public:
    // Both throw std::invalid_argument past maxTracks or mostWagons.
    explicit Bay(const State& state);
    // It also throws unless the wagons have consecutive numbers and fit their tracks.
    explicit Bay(const std::vector<Siding>& tracks);

    static constexpr Wagon bufferOf(int index) { return mostWagons + 1 + index; }

    int tracks() const { return m_tracks; }
    int height(int index) const { return m_height[index]; }
    int capacity(int index) const { return m_capacity[index]; }
    Wagon end(int index) const { return m_end[index]; }
    Wagon behind(Wagon wagon) const { return m_behind[wagon]; }
    // The lowest of a wagon and all behind it.
    Wagon low(Wagon wagon) const { return m_low[wagon]; }
    int trackOf(Wagon wagon) const { return m_track[wagon]; }
    Wagon due() const { return m_due; }
    Wagon last() const { return m_last; }
    bool isEmpty() const { return m_due > m_last; }
    int blockers() const { return m_blockers; }
    // The lowest wagon of each track.
    Wagons lows() const { return m_lows; }
    Tracks withRoom() const { return m_withRoom; }

    // As yard::isSolvable, for tracks of any capacities.
    bool isSolvable() const;

    bool allows(Relocation move) const
    {
        return move.from != move.to && height(move.from) > 0 && (m_withRoom & track(move.to)) != 0;
    }

    void relocate(Relocation move)
    {
        push(move.to, pop(move.from));
        sendOff();
    }

private:
    void push(int index, Wagon wagon)
    {
        const Wagon before = low(end(index));
        const Wagon after = wagon < before ? wagon : before;
        m_behind[wagon] = m_end[index];
        m_low[wagon] = static_cast<std::uint8_t>(after);
        m_track[wagon] = static_cast<std::uint8_t>(index);
        m_end[index] = static_cast<std::uint8_t>(wagon);
        m_lows ^= only(before) ^ only(after);
        m_blockers += wagon > before ? 1 : 0;
        m_withRoom ^= ++m_height[index] == m_capacity[index] ? track(index) : Tracks{0};
    }

    Wagon pop(int index)
    {
        const Wagon wagon = end(index);
        m_end[index] = m_behind[wagon];
        m_lows ^= only(low(wagon)) ^ only(low(behind(wagon)));
        m_blockers -= wagon > low(wagon) ? 1 : 0;
        m_withRoom |= track(index);
        --m_height[index];
        return wagon;
    }

    void sendOff()
    {
        for (; !isEmpty() && end(trackOf(m_due)) == m_due; ++m_due) {
            pop(trackOf(m_due));
        }
    }

    using ByWagon = std::array<std::uint8_t, mostWagons + 1 + maxTracks>;
    using ByTrack = std::array<std::uint8_t, maxTracks>;

    Wagons m_lows = 0;
    int m_tracks = 0;
    int m_blockers = 0;
    Wagon m_due = 1;
    Wagon m_last = 0;
    Tracks m_withRoom = 0;
    ByTrack m_end{};
    ByTrack m_height{};
    ByTrack m_capacity{};
    ByWagon m_behind{};
    ByWagon m_low{};
    ByWagon m_track{};
};

} // namespace yard::solver
