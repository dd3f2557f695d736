#pragma once

#include "games/yard/rules.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace yard::solver {

inline constexpr int maxTracks = maxSidings + 1;

// A move between two tracks other than departure, by their index: 0 is arrival.
struct Relocation {
    int from = 0;
    int to = 0;
};

// Names a position exactly, by what stands behind each wagon. Positions that differ only by
// swapping tracks of one capacity share a key.
struct Key {
    static constexpr unsigned bitsPerWagon = 5;
    static constexpr unsigned wagonsPerWord = 10;

    std::array<std::uint64_t, 2> words{};

    bool operator==(const Key&) const = default;

    std::size_t hash() const
    {
        const std::uint64_t mixed =
            (words[0] * 0x9e3779b97f4a7c15U + words[1]) * 0xbf58476d1ce4e5b9U;
        return static_cast<std::size_t>(mixed >> 36U);
    }
};

// The solver's own form of a position: flat, and without the departure track.
//
// A due wagon leaves as soon as it is free, and never comes back. That loses no solution: take any
// solution, leave the wagon out of it, and every other move is still legal.
class Bay {
public:
    explicit Bay(const State& state);

    int tracks() const { return m_tracks; }
    int height(int track) const { return m_height[track]; }
    int capacity(int track) const { return m_capacity[track]; }
    Wagon at(int track, int place) const { return m_wagons[track][place]; }
    Wagon end(int track) const { return at(track, height(track) - 1); }
    bool isEmpty() const { return m_due > m_last; }
    const Key& key() const { return m_key; }

    bool allows(Relocation move) const
    {
        return move.from != move.to && height(move.from) > 0 && height(move.to) < capacity(move.to);
    }

    void relocate(Relocation move);

private:
    void push(int track, Wagon wagon);
    Wagon pop(int track);
    void toggleInKey(int track, Wagon wagon);
    void sendOff();

    std::array<std::array<std::uint8_t, maxWagons>, maxTracks> m_wagons{};
    std::array<std::uint8_t, maxTracks> m_height{};
    std::array<std::uint8_t, maxTracks> m_capacity{};
    std::array<std::uint8_t, maxTracks> m_bufferSymbol{};
    Key m_key;
    int m_tracks = 0;
    Wagon m_due = 1;
    Wagon m_last = 0;
};

} // namespace yard::solver
