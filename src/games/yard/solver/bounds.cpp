// A wagon in front of a lower one is a blocker and must be relocated; any other is settled. A wagon
// is "cheap" in a solution if it is a blocker that moves once, or settled and never moves. The
// bound is the blockers plus a count of wagons that cannot be cheap.
//
// Take a settled wagon m, and the moment it leaves. Of the higher wagons, the cheap ones that stood
// in front of it or were settled on other tracks now all stand on the other tracks, and on each
// track their numbers fall towards the open end. So, listed in the order they got there, they form
// one falling chain for each other track. Greene's theorem (1974) gives the most that so many
// chains can hold; the rest of the group cannot be cheap. Groups that share no wagon add up.
#include "games/yard/solver/bounds.h"

#include <algorithm>
#include <bit>

namespace yard::solver {
namespace {

// Bit w stands for wagon w.
using Wagons = std::uint32_t;

constexpr Wagons only(Wagon wagon)
{
    return Wagons{1} << static_cast<unsigned>(wagon);
}

constexpr Wagons below(Wagon wagon)
{
    return only(wagon) - 1;
}

Wagon highest(Wagons wagons)
{
    return static_cast<Wagon>(std::bit_width(wagons)) - 1;
}

// Schensted's rows: the first j of them are as long as the best j falling chains together.
class Chains {
public:
    explicit Chains(int count) : m_count(count) {}

    void add(Wagon wagon)
    {
        m_members |= only(wagon);
        for (int row = 0; row < m_count; ++row) {
            const Wagons lower = m_rows[row] & below(wagon);
            m_rows[row] |= only(wagon);
            if (lower == 0) {
                ++m_lengths[row];
                return;
            }
            wagon = highest(lower);
            m_rows[row] ^= only(wagon);
        }
        ++m_dropped;
    }

    Wagons members() const { return m_members; }

    // The largest tracks hold at most the best chains, and the others at most their capacity.
    int leftOver(const std::array<int, maxTracks>& risingCapacities) const
    {
        int most = 0;
        int excess = 0;
        for (int i = 0; i < m_count; ++i) {
            excess += m_lengths[m_count - 1 - i] - risingCapacities[i];
            most = std::max(most, excess);
        }
        return m_dropped + most;
    }

private:
    std::array<Wagons, maxTracks> m_rows{};
    std::array<int, maxTracks> m_lengths{};
    Wagons m_members = 0;
    int m_dropped = 0;
    int m_count;
};

struct Survey {
    int blockers = 0;
    std::array<Wagons, maxTracks> settled{};
    // Settled wagons with a blocker right in front of them.
    Wagons blocked = 0;
};

Survey survey(const Bay& bay)
{
    Survey found;
    for (int track = 0; track < bay.tracks(); ++track) {
        Wagon lowest = maxWagons + 1;
        for (int place = 0; place < bay.height(track); ++place) {
            const Wagon wagon = bay.at(track, place);
            if (wagon < lowest) {
                lowest = wagon;
                found.settled[track] |= only(wagon);
            } else {
                ++found.blockers;
                found.blocked |= only(lowest);
            }
        }
    }
    return found;
}

std::array<int, maxTracks> risingCapacitiesBut(const Bay& bay, int home)
{
    std::array<int, maxTracks> capacities{};
    int count = 0;
    for (int track = 0; track < bay.tracks(); ++track) {
        if (track != home) {
            int slot = count++;
            for (; slot > 0 && capacities[slot - 1] > bay.capacity(track); --slot) {
                capacities[slot] = capacities[slot - 1];
            }
            capacities[slot] = bay.capacity(track);
        }
    }
    return capacities;
}

// Any order of the tracks is safe. Lowest first keeps one track's chain from running on into the
// next one's, which makes the bound tighter.
void addSettled(Chains& chains, const Survey& found, int tracks, Wagons wanted)
{
    while (wanted != 0) {
        const Wagons lowest = wanted & (0 - wanted);
        int track = 0;
        while (track + 1 < tracks && (found.settled[track] & lowest) == 0) {
            ++track;
        }
        for (Wagons left = found.settled[track] & wanted; left != 0; left ^= only(highest(left))) {
            chains.add(highest(left));
        }
        wanted &= ~found.settled[track];
    }
}

} // namespace

int lowerBound(const Bay& bay)
{
    const Survey found = survey(bay);
    Wagons allSettled = 0;
    for (const Wagons settled : found.settled) {
        allSettled |= settled;
    }

    int bound = found.blockers;
    Wagons free = ~Wagons{0};
    for (Wagons blocked = found.blocked; blocked != 0; blocked &= blocked - 1) {
        const Wagon anchor = std::countr_zero(blocked);
        int home = 0;
        while ((found.settled[home] & only(anchor)) == 0) {
            ++home;
        }
        free &= ~below(anchor + 1);

        Chains chains(bay.tracks() - 1);
        addSettled(chains, found, bay.tracks(), free & allSettled & ~found.settled[home]);
        for (int place = bay.height(home) - 1; bay.at(home, place) != anchor; --place) {
            if ((free & only(bay.at(home, place))) != 0) {
                chains.add(bay.at(home, place));
            }
        }
        if (const int dear = chains.leftOver(risingCapacitiesBut(bay, home)); dear > 0) {
            bound += dear;
            free &= ~chains.members();
        }
    }
    return bound;
}

} // namespace yard::solver
