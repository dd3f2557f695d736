#pragma once

#include "games/yard/solver/bay.h"

#include <array>
#include <cstdint>

namespace yard::solver {

// What the line so far says about moves that are not worth trying.
//
// It cuts only lines that a strictly shorter line could replace. The search has already proved that
// no shorter solution exists, so a cut line holds no solution within the limit, and what the table
// learns about a position stays true however the position is reached.
class Trail {
public:
    // Whether this move and the same wagon's last one could have been a single move, or none.
    bool isDetour(const Bay& bay, Relocation move) const
    {
        const Wagon wagon = bay.end(move.from);
        const int when = m_movedAt[wagon];
        if (when == 0) {
            return false;
        }
        const bool couldHaveWaited = m_touchedAt[m_cameFrom[wagon]] == when;
        const bool couldHaveGoneStraight = m_touchedAt[move.to] < when;
        return couldHaveWaited || couldHaveGoneStraight;
    }

    Trail after(const Bay& before, Relocation move, const Bay& result) const
    {
        Trail next = *this;
        const Wagon wagon = before.end(move.from);
        next.m_movedAt[wagon] = ++next.m_clock;
        next.m_cameFrom[wagon] = static_cast<std::uint8_t>(move.from);
        next.m_touchedAt[move.from] = next.m_touchedAt[move.to] = next.m_clock;

        // Departures come after the move, and touch their tracks too.
        ++next.m_clock;
        for (int track = 0; track < before.tracks(); ++track) {
            const int gained = (track == move.to ? 1 : 0) - (track == move.from ? 1 : 0);
            if (result.height(track) != before.height(track) + gained) {
                next.m_touchedAt[track] = next.m_clock;
            }
        }
        return next;
    }

private:
    std::array<std::uint16_t, maxWagons + 1> m_movedAt{};
    std::array<std::uint8_t, maxWagons + 1> m_cameFrom{};
    std::array<std::uint16_t, maxTracks> m_touchedAt{};
    std::uint16_t m_clock = 0;
};

} // namespace yard::solver
