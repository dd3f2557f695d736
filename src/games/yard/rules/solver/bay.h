#pragma once

#include "games/yard/rules/rules.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace yard::solver {

inline constexpr int maxTracks = 10;
inline constexpr int mostWagons = 48;
// A bay that is no yard may be larger.
inline constexpr int mostBlocks = 60;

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

constexpr Wagons onlyLowestOf(Wagons set)
{
    return set & (~set + 1);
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
    using ByTrack = std::array<std::uint8_t, maxTracks>;

    // All that a move changes, but for the wagon's own place.
    struct Ends {
        Wagons lows = 0;
        Wagons blocking = 0;
        ByTrack end{};
        ByTrack height{};
        Tracks withRoom = 0;
        int blockers = 0;
        int emptyTracks = 0;
        Wagon due = 1;
    };

public:
    struct Undo {
        Ends ends;
        int from = 0;
        Wagon behind = 0;
    };

    // Both throw std::invalid_argument past maxTracks or mostWagons.
    explicit Bay(const State& state);
    // It also throws unless the wagons have consecutive numbers and fit their tracks. `most` can be
    // up to mostBlocks.
    explicit Bay(const std::vector<Siding>& tracks, int most = mostWagons);

    static constexpr Wagon bufferOf(int index) { return mostBlocks + 1 + index; }

    int tracks() const { return m_tracks; }
    int height(int index) const { return m_ends.height[index]; }
    int capacity(int index) const { return m_capacity[index]; }
    Wagon end(int index) const { return m_ends.end[index]; }
    Wagon behind(Wagon wagon) const { return m_behind[wagon]; }
    // A wagon and all behind it.
    Wagons from(Wagon wagon) const { return m_from[wagon]; }
    // The lowest of those.
    Wagon low(Wagon wagon) const { return lowestOf(from(wagon) | only(bufferOf(0))); }
    int trackOf(Wagon wagon) const { return m_track[wagon]; }
    Wagon due() const { return m_ends.due; }
    Wagon last() const { return m_last; }
    bool isEmpty() const { return due() > m_last; }
    int blockers() const { return m_ends.blockers; }
    Wagons blocking() const { return m_ends.blocking; }
    Wagons settled() const { return above(due() - 1) & ~above(m_last) & ~blocking(); }
    // The lowest wagon of each track that has any.
    Wagons lows() const { return m_ends.lows; }
    int emptyTracks() const { return m_ends.emptyTracks; }
    Tracks withRoom() const { return m_ends.withRoom; }

    // As yard::isSolvable, for tracks of any capacities.
    bool isSolvable() const;

    bool allows(Relocation move) const
    {
        return move.from != move.to && height(move.from) > 0 && (withRoom() & track(move.to)) != 0;
    }

    void relocate(Relocation move)
    {
        push(move.to, pop(move.from));
        sendOff();
    }

    // Taking a move back is far cheaper than making it on a copy. Ask for this before the move.
    Undo undoOf(Relocation move) const { return {m_ends, move.from, behind(end(move.from))}; }

    void restore(const Undo& undo)
    {
        m_ends = undo.ends;
        place(end(undo.from), undo.from, undo.behind);
    }

private:
    void place(Wagon wagon, int index, Wagon inFrontOf)
    {
        m_behind[wagon] = static_cast<std::uint8_t>(inFrontOf);
        m_track[wagon] = static_cast<std::uint8_t>(index);
        m_from[wagon] = from(inFrontOf) | only(wagon);
    }

    void push(int index, Wagon wagon)
    {
        const Wagons before = from(end(index));
        const bool blocks = (before & (only(wagon) - 1)) != 0;
        place(wagon, index, end(index));
        m_ends.end[index] = static_cast<std::uint8_t>(wagon);
        m_ends.lows ^= onlyLowestOf(before) ^ onlyLowestOf(from(wagon));
        m_ends.blocking |= blocks ? only(wagon) : 0;
        m_ends.blockers += blocks ? 1 : 0;
        m_ends.emptyTracks -= before == 0 ? 1 : 0;
        m_ends.withRoom ^= ++m_ends.height[index] == m_capacity[index] ? track(index) : Tracks{0};
    }

    Wagon pop(int index)
    {
        const Wagon wagon = end(index);
        const Wagons after = from(wagon) ^ only(wagon);
        m_ends.end[index] = m_behind[wagon];
        m_ends.lows ^= onlyLowestOf(from(wagon)) ^ onlyLowestOf(after);
        m_ends.blockers -= (m_ends.blocking & only(wagon)) != 0 ? 1 : 0;
        m_ends.blocking &= ~only(wagon);
        m_ends.emptyTracks += after == 0 ? 1 : 0;
        m_ends.withRoom |= track(index);
        --m_ends.height[index];
        return wagon;
    }

    void sendOff()
    {
        for (; !isEmpty() && end(trackOf(due())) == due(); ++m_ends.due) {
            pop(trackOf(due()));
        }
    }

    template <typename Value>
    using ByWagon = std::array<Value, mostBlocks + 1 + maxTracks>;

    Ends m_ends;
    int m_tracks = 0;
    Wagon m_last = 0;
    ByTrack m_capacity{};
    ByWagon<std::uint8_t> m_behind{};
    ByWagon<std::uint8_t> m_track{};
    ByWagon<Wagons> m_from{};
};

} // namespace yard::solver
