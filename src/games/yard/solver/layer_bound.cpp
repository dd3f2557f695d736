// Blocking layers, after Jin and Tanaka (2023), made stronger by dealing out each anchor's
// blockers.
//
// The anchor is the lowest wagon. Its blockers go to other tracks in a fixed order, and a cheap one
// must land on higher wagons only, which include the blockers that went before it. Giving each the
// tightest track that fits leaves the most for the rest, so when that fails, every way fails.
//
// Unless another track changes first. So the group also takes from each other track one wagon that
// cannot move cheaply while the rest of the group stands: a settled one, or a blocker that is
// higher than the lowest wagon of every track. Either one of those moves, or the deal fails: a
// wagon of the group is not cheap.
//
// Taking wagons away never makes a yard harder. So the count goes on with what lies behind them.
#include "games/yard/solver/bounds.h"

namespace yard::solver {
namespace {

// A bay from whose ends wagons are taken away.
class Sweep {
public:
    explicit Sweep(const Bay& bay) : m_bay(bay), m_lows(bay.lows()), m_blockers(bay.blockers())
    {
        for (int index = 0; index < maxTracks; ++index) {
            m_ends[index] = static_cast<std::uint8_t>(bay.end(index));
        }
    }

    Bound count(int ceiling)
    {
        Bound bound{m_bay.blockers()};
        while (m_blockers > 0 && bound.relocations <= ceiling) {
            const Wagon anchor = lowestOf(m_lows);
            // What each track would take: its lowest wagon, or the blocker dealt to it last.
            Wagons limits = m_lows;
            Wagons dealt = 0;
            for (Wagon wagon = m_ends[m_bay.trackOf(anchor)]; wagon != anchor;
                 wagon = m_bay.behind(wagon)) {
                --m_blockers;
                dealt |= only(wagon);
                if (const Wagons fitting = limits & above(wagon); fitting != 0) {
                    limits ^= only(lowestOf(fitting)) | only(wagon);
                    continue;
                }
                if (++bound.relocations > ceiling) {
                    return bound;
                }
                bound.grouped |= dealt | takeLayer();
                dealt = 0;
                limits = m_lows;
            }
            takeUpTo(anchor);
        }
        return bound;
    }

private:
    // Takes that wagon, and all in front of it.
    void takeUpTo(Wagon wagon)
    {
        m_ends[m_bay.trackOf(wagon)] = static_cast<std::uint8_t>(m_bay.behind(wagon));
        m_lows ^= only(m_bay.low(wagon)) ^ only(m_bay.low(m_bay.behind(wagon)));
    }

    // From each track but the anchor's, the first wagon that cannot move cheaply.
    Wagons takeLayer()
    {
        const Wagon highestLow = highestOf(m_lows);
        Wagons layer = 0;
        for (Wagons others = m_lows & (m_lows - 1) & ~above(mostWagons); others != 0;
             others &= others - 1) {
            const Wagon low = lowestOf(others);
            Wagon wagon = m_ends[m_bay.trackOf(low)];
            for (; wagon != low && wagon < highestLow; wagon = m_bay.behind(wagon)) {
                --m_blockers;
            }
            m_blockers -= wagon != low ? 1 : 0;
            layer |= only(wagon);
            takeUpTo(wagon);
        }
        return layer;
    }

    const Bay& m_bay;
    std::array<std::uint8_t, maxTracks> m_ends{};
    Wagons m_lows;
    int m_blockers;
};

} // namespace

Bound layerBound(const Bay& bay, int ceiling)
{
    return Sweep(bay).count(ceiling);
}

} // namespace yard::solver
