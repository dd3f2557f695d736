#pragma once

#include "games/yard/rules/solver/bounds.h"

#include <algorithm>

// Moves that are not worth trying. Each rule shows that the position after the move has no solution
// within the search's limit, whatever line leads there. So the rules do not spoil each other, nor
// what the table learns.
//
// They rest on two facts. No solution is shorter than the limit, since the search has been through
// every lower one. And a move is "refuted" once it is known to lead to no solution within the
// limit.
namespace yard::solver {

enum class Rule : std::uint8_t {
    Bound,
    Surcharge,
    Asleep,
    Straight,
    Misparked,
    LeftMisparked,
    Table
};

// A set of destinations for the end wagon of each track.
using Moves = std::array<Tracks, maxTracks>;

// How far above the bound a solution must be that begins by moving this wagon. A wagon that lands
// on a lower one must move again, and a settled wagon was not counted at all. One such move may be
// counted already for each of the bound's groups that the wagon is in.
inline int surcharge(const Bay& bay, const Bound& bound, Wagon wagon, bool landsOnLower)
{
    const auto in = [wagon](Wagons set) { return static_cast<int>(set >> wagon & 1U); };
    return std::max(0, in(~bay.blocking()) + (landsOnLower ? 1 : 0) - in(bound.grouped) -
                           in(bound.twice));
}

inline int surcharge(const Bay& bay, const Bound& bound, Relocation move)
{
    const Wagon wagon = bay.end(move.from);
    return surcharge(bay, bound, wagon, bay.low(bay.end(move.to)) < wagon);
}

// What the line so far says about the moves to come. A track is touched when a wagon comes or goes.
class Trail {
public:
    // Refuted earlier, with neither track touched since. Making the move then and the others after
    // it leads to the same position. These are the sleep sets of Godefroid (1990).
    Tracks asleep(int from) const { return m_asleep[from]; }

    // The wagon could have gone straight there with its last move, which is shorter.
    Tracks straight(Wagon wagon) const { return m_untouched[wagon]; }

    // The wagon has moved, and could as well have waited on an untouched track until now: on its
    // old one, which saves a move, or on one to which its move was refuted. So it neither moves nor
    // leaves from here until those tracks are touched. After Jin and Tanaka (2023).
    bool isMisparked(Wagon wagon) const { return (m_untouched[wagon] & m_otherParks[wagon]) != 0; }

    // Takes in a move, and those that were refuted beside it. False if a misparked wagon left.
    bool follow(const Bay& before, Relocation move, const Bay& after, const Moves& refuted)
    {
        return follow(before.end(move.from), before.due(), move, after, refuted);
    }

    // Follows a move, given the wagon that moved and the one that was due.
    bool follow(Wagon wagon, Wagon due, Relocation move, const Bay& after, const Moves& refuted)
    {
        m_asleep = refuted;
        touch(move.from);
        touch(move.to);
        m_untouched[wagon] = static_cast<Tracks>(~track(move.to));
        m_otherParks[wagon] = refuted[move.from] | track(move.from);
        for (Wagon gone = due; gone < after.due(); ++gone) {
            if (isMisparked(gone)) {
                return false;
            }
            touch(after.trackOf(gone));
        }
        return true;
    }

private:
    void touch(int index)
    {
        const auto others = static_cast<Tracks>(~track(index));
        for (Tracks& each : m_asleep) {
            each &= others;
        }
        m_asleep[index] = 0;
        for (Tracks& each : m_untouched) {
            each &= others;
        }
    }

    // A multiple of eight, so that the compiler can take them eight at a time.
    using ByWagon = std::array<Tracks, mostBlocks + 4>;

    Moves m_asleep{};
    // Since each wagon's last move. None for a wagon that has not moved.
    ByWagon m_untouched{};
    ByWagon m_otherParks{};
};

} // namespace yard::solver
