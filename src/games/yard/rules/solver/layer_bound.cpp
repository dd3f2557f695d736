// Blocking layers, after Jin and Tanaka (2023), with smaller groups so that more of them fit.
//
// The settled wagons are taken in the order in which they leave; the one in turn is the anchor. By
// then the blockers in front of it have gone to other tracks in a fixed order, and a cheap one has
// landed on higher wagons only. A track's limit is its lowest settled wagon. Giving each blocker
// the tightest limit that fits leaves the most for the rest, so when that fails, every way fails.
// The cause is a clash: some blockers in rising order, and the limits that are lower than them all.
// One wagon of a clash is not cheap. So it is a group, and the count goes on without its wagons.
//
// If one blocker is higher than every limit, two more things hold until a wagon of its group moves:
// - Any other blocker as high can only land on a lower wagon. If it stands in front of a limit, it
//   can take that limit's place in the group.
// - So can the highest limit, and then it must move again. So it can serve in a second group.
#include "games/yard/rules/solver/bounds.h"

#include <algorithm>

namespace yard::solver {
namespace {

// Among the limits, the bits above the wagons count up to three empty tracks.
constexpr Wagons empties = above(mostBlocks);
constexpr Wagons firstEmpty = onlyLowestOf(empties);
constexpr Wagons thirdEmpty = firstEmpty << 2U;

class Sweep {
public:
    explicit Sweep(const Bay& bay)
        : m_bay(bay), m_anchors(bay.settled()), m_open(bay.blocking()),
          m_limits(bay.lows() | (only(std::min(bay.emptyTracks(), 3)) - 1) * firstEmpty),
          m_bound{bay.blockers()}
    {
    }

    void lift(Wagon end)
    {
        m_bound.relocations -= (m_open & only(end)) != 0 ? 1 : 0;
        m_open &= ~only(end);
        m_anchors &= ~only(end);
        raise(m_limits & only(end), m_bay.from(end));
    }

    Bound count(int ceiling)
    {
        for (Wagons dealt = 0; m_open != 0 && m_limits < thirdEmpty;) {
            const Wagon anchor = lowestOf(m_anchors);
            const Wagon end = m_bay.end(m_bay.trackOf(anchor));
            const Wagons inFront = m_bay.from(end) ^ m_bay.from(anchor);
            while ((m_open & inFront & ~dealt) != 0 && m_limits < thirdEmpty) {
                const Wagons limits = limitsBut(m_bay.from(end));
                const Wagons clash = clashOf(m_open & inFront, end, limits);
                if (clash == 0) {
                    break;
                }
                if (++m_bound.relocations > ceiling) {
                    return m_bound;
                }
                take(clash, limits);
            }
            dealt |= inFront;
            raise(m_limits & only(anchor), m_bay.from(anchor));
            // Blockers that outstay the next anchor are dealt again with those behind them.
            m_anchors &= m_anchors - 1;
            m_open &= ~(onlyLowestOf(m_anchors) - 1);
        }
        return m_bound;
    }

private:
    // Those of the other tracks. One whose limits are all in groups has been counted as empty.
    Wagons limitsBut(Wagons home) const
    {
        return m_limits & ((m_limits & home) != 0 ? ~home : ~empties | m_limits >> 1U);
    }

    // Deals out blockers of the track that ends in `wagon`. None if they all fit.
    Wagons clashOf(Wagons blockers, Wagon wagon, Wagons limits) const
    {
        if (const Wagons high = blockers & above(highestOf(limits | 1U)); high != 0) {
            return onlyLowestOf(high) | limits;
        }
        if ((blockers & (blockers - 1)) == 0) {
            return 0;
        }
        // For each blocker that is dealt, what keeps it from a tighter place.
        std::array<Wagons, mostBlocks + 1> causes; // NOLINT(*-member-init): set before it is read
        for (Wagons now = limits; blockers != 0; wagon = m_bay.behind(wagon)) {
            if ((blockers & only(wagon)) == 0) {
                continue;
            }
            const Wagon lower = highestOf((now & (only(wagon) - 1)) | 1U);
            const bool wasDealt = (now & ~limits & only(lower)) != 0;
            causes[wagon] = only(wagon) | (wasDealt ? causes[lower] : limits & ~above(lower));
            const Wagons fitting = now & above(wagon);
            if (fitting == 0) {
                return causes[wagon];
            }
            now ^= onlyLowestOf(fitting) | only(wagon);
            blockers ^= only(wagon);
        }
        return 0;
    }

    // Puts the next settled wagon of its track in place of a limit, unless that is 0.
    void raise(Wagons limit, Wagons fromIt)
    {
        const Wagons next = fromIt != limit ? onlyLowestOf(fromIt ^ limit)
                                            : (m_limits & empties) << 1U | firstEmpty;
        m_limits = limit != 0 ? (m_limits ^ limit) | next : m_limits;
    }

    void take(Wagons clash, Wagons limits)
    {
        const Wagons high = (clash & limits) == limits ? above(highestOf(limits | 1U)) : 0;
        Wagons group = clash & ~limits;
        for (Wagons rest = clash & limits; rest != 0; rest &= rest - 1) {
            const Wagon limit = lowestOf(rest);
            const Wagons behind = m_bay.from(limit) ^ only(limit);
            const Wagons standIns =
                m_open & high & m_bay.from(m_bay.end(m_bay.trackOf(limit))) & ~behind;
            const bool stays = high != 0 && rest == only(limit) && (m_bound.grouped & rest) == 0;
            // Either is safe. A limit is little loss if it leaves first, or the next is low too.
            const bool itself = stays || rest == limits || (behind & ~high) != 0 || standIns == 0;
            group |= itself ? only(limit) : onlyLowestOf(standIns);
            raise(itself && !stays ? only(limit) : 0, m_bay.from(limit));
        }
        m_open &= ~group;
        m_bound.twice |= m_bound.grouped & group;
        m_bound.grouped |= group;
    }

    const Bay& m_bay;
    Wagons m_anchors;
    // The blockers that are in no group, and have not left.
    Wagons m_open;
    Wagons m_limits;
    Bound m_bound;
};

} // namespace

Bound layerBound(const Bay& bay, int ceiling)
{
    return Sweep(bay).count(ceiling);
}

int boundWithoutEnd(const Bay& bay, int index, int ceiling)
{
    Sweep sweep(bay);
    sweep.lift(bay.end(index));
    return sweep.count(ceiling).relocations;
}

} // namespace yard::solver
