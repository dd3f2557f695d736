// Falling chains, which also know the capacities.
//
// Take a settled wagon m, and the moment it leaves. Of the higher wagons, the cheap ones that stood
// in front of it or were settled on other tracks now all stand on the other tracks, and on each
// track their numbers fall towards the open end. So, listed in the order they got there, they form
// one falling chain for each other track. Greene's theorem (1974) gives the most that so many
// chains can hold; the rest of the group cannot be cheap. Groups that share no wagon add up.
#include "games/yard/rules/solver/bounds.h"

#include <algorithm>

namespace yard::solver {
namespace {

// Schensted's rows: the first j of them are as long as the best j falling chains together.
class Chains {
public:
    explicit Chains(int count) : m_count(count) {}

    void add(Wagon wagon)
    {
        m_members |= only(wagon);
        for (int row = 0; row < m_count; ++row) {
            const Wagons lower = m_rows[row] & (only(wagon) - 1);
            m_rows[row] |= only(wagon);
            if (lower == 0) {
                ++m_lengths[row];
                return;
            }
            wagon = highestOf(lower);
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
    std::array<Wagons, maxTracks> settled{};
    Wagons allSettled = 0;
    // Settled wagons with a blocker right in front of them.
    Wagons blocked = 0;
};

Survey survey(const Bay& bay)
{
    Survey found{.allSettled = bay.settled()};
    for (int index = 0; index < bay.tracks(); ++index) {
        found.settled[index] = found.allSettled & bay.from(bay.end(index));
    }
    for (Wagons blockers = bay.blocking(); blockers != 0; blockers &= blockers - 1) {
        found.blocked |= onlyLowestOf(bay.from(lowestOf(blockers)));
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
void addSettled(Chains& chains, const Bay& bay, const Survey& found, Wagons wanted)
{
    while (wanted != 0) {
        const Wagons onTrack = found.settled[bay.trackOf(lowestOf(wanted))];
        for (Wagons left = onTrack & wanted; left != 0; left ^= only(highestOf(left))) {
            chains.add(highestOf(left));
        }
        wanted &= ~onTrack;
    }
}

} // namespace

Bound chainBound(const Bay& bay, int ceiling)
{
    const Survey found = survey(bay);
    Bound bound{bay.blockers()};
    for (Wagons blocked = found.blocked; blocked != 0 && bound.relocations <= ceiling;
         blocked &= blocked - 1) {
        const Wagon anchor = lowestOf(blocked);
        const int home = bay.trackOf(anchor);
        const Wagons free = above(anchor) & ~bound.grouped;

        Chains chains(bay.tracks() - 1);
        addSettled(chains, bay, found, free & found.allSettled & ~found.settled[home]);
        for (Wagon wagon = bay.end(home); wagon != anchor; wagon = bay.behind(wagon)) {
            if ((free & only(wagon)) != 0) {
                chains.add(wagon);
            }
        }
        if (const int dear = chains.leftOver(risingCapacitiesBut(bay, home)); dear > 0) {
            bound.relocations += dear;
            bound.grouped |= chains.members();
        }
    }
    return bound;
}

} // namespace yard::solver
