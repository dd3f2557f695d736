#include "games/yard/rules/solver/search.h"

#include "games/yard/rules/solver/beam.h"
#include "games/yard/rules/solver/table.h"

#include <algorithm>

namespace yard::solver {
namespace {

struct Candidate {
    Relocation move;
    Bound bound;
    // The lowest is tried first.
    int rank = 0;
};

// Moves that free the due wagon, then by the bound, then the tightest fit.
int rankOf(const Bay& bay, Relocation move, const Bound& bound)
{
    constexpr int worstFit = 2 * mostBlocks;
    constexpr int pastAnyBound = 1000;
    const int gap = std::min(bay.low(bay.end(move.to)), bay.last() + 1) - bay.end(move.from);
    const int aside = bay.trackOf(bay.due()) == move.from ? 0 : pastAnyBound;
    return (aside + bound.relocations) * worstFit + (gap > 0 ? gap : mostBlocks - gap);
}

// The tracks that have a lower wagon.
unsigned tracksBelow(const Bay& bay, Wagon wagon)
{
    unsigned found = 0;
    for (int index = 0; index < bay.tracks(); ++index) {
        found |= (bay.from(bay.end(index)) & (only(wagon) - 1)) != 0 ? track(index) : 0U;
    }
    return found;
}

void tellEach(const Audit& audit, Rule rule, const Bay& bay, int from, unsigned destinations,
              int within)
{
    for (; destinations != 0; destinations &= destinations - 1) {
        Bay after = bay;
        after.relocate({from, lowestOf(destinations)});
        audit(rule, after, within);
    }
}

// A position in the search, from which a solution may take `left` more relocations.
struct Node {
    const Bound& bound;
    const Trail& trail;
    int left;
};

class Search {
public:
    Search(const Bay& bay, const core::Budget& budget, const Audit& audit)
        : m_budget(budget), m_audit(audit), m_bay(bay), m_table(bay)
    {
    }

    Outcome run(int known)
    {
        Outcome outcome;
        const Bound bound = bestBound(m_bay);
        for (outcome.atLeast = bound.relocations; outcome.atLeast < known; ++outcome.atLeast) {
            if (outcome.line = byBeam(outcome.atLeast); outcome.line) {
                break;
            }
            if (finishes({bound, Trail{}, outcome.atLeast})) {
                outcome.line.emplace(m_backwards.rbegin(), m_backwards.rend());
                break;
            }
            if (m_cutShort) {
                break;
            }
        }
        outcome.states = m_states;
        return outcome;
    }

private:
    bool hasFewTracks() const { return m_bay.tracks() <= 3; }

    // With more tracks, a position without slack is seldom met twice, and is refuted sooner than it
    // is looked up.
    bool isWorthKeeping(const Bound& bound, int left) const
    {
        return hasFewTracks() || left > bound.relocations;
    }

    // With few tracks, a beam often finds a line of that length for a small part of what the next
    // pass would cost.
    std::optional<std::vector<Relocation>> byBeam(int relocations) const
    {
        constexpr std::uint64_t least = 100'000;
        constexpr std::uint64_t most = 1'500'000;
        if (!hasFewTracks() || m_states < least) {
            return std::nullopt;
        }
        return beamWithin(m_bay, relocations + 1, std::min(m_states, most), m_budget);
    }

    bool spendState()
    {
        constexpr std::uint64_t pollEvery = 1024;
        if (m_states % pollEvery == 0) {
            m_cutShort = m_cutShort || m_budget.stopped();
            if (m_budget.spent != nullptr) {
                m_budget.spent->store(m_states, std::memory_order_relaxed);
            }
        }
        m_cutShort = m_cutShort || m_states >= m_budget.states;
        m_states += m_cutShort ? 0 : 1;
        return !m_cutShort;
    }

    void tell(Rule rule, const Node& node, int from, unsigned destinations) const
    {
        if (m_audit) [[unlikely]] {
            tellEach(m_audit, rule, m_bay, from, m_cutShort ? 0 : destinations, node.left - 1);
        }
    }

    // The destinations that are left once those are dropped that are too dear without a closer
    // look.
    unsigned affordable(const Node& node, int from, unsigned open)
    {
        const Wagon wagon = m_bay.end(from);
        const int slack = node.left - node.bound.relocations;
        const unsigned lower = tracksBelow(m_bay, wagon);
        const auto drop = [&](Rule rule, bool dropsAll, bool dropsLower) {
            const unsigned dear = open & (dropsAll ? open : dropsLower ? lower : 0);
            tell(rule, node, from, dear);
            open ^= dear;
        };
        drop(Rule::Surcharge, surcharge(m_bay, node.bound, wagon, false) > slack,
             surcharge(m_bay, node.bound, wagon, true) > slack);
        // One bound can stand for several.
        if (const unsigned risky = open & lower;
            slack == 0 && (risky & (risky - 1)) != 0 && spendState()) {
            const int rest = boundWithoutEnd(m_bay, from, node.left - (risky == open ? 2 : 1));
            drop(Rule::Bound, rest >= node.left, rest + 1 >= node.left);
        }
        return open;
    }

    // Whether the move becomes a candidate.
    bool consider(const Node& node, Relocation move, std::size_t first)
    {
        if (!spendState()) {
            return false;
        }
        const Bay::Undo undo = m_bay.undoOf(move);
        m_bay.relocate(move);
        const Bound bound = bestBound(m_bay, node.left - 1);
#ifdef __GNUC__
        if (bound.relocations < node.left && isWorthKeeping(bound, node.left - 1)) {
            __builtin_prefetch(m_table.placeOf(m_bay));
        }
#endif
        m_bay.restore(undo);
        if (bound.relocations >= node.left) {
            tell(Rule::Bound, node, move.from, track(move.to));
            return false;
        }
        m_candidates.push_back({move, bound, rankOf(m_bay, move, bound)});
        for (auto i = m_candidates.size() - 1;
             i > first && m_candidates[i - 1].rank > m_candidates[i].rank; --i) {
            std::swap(m_candidates[i - 1], m_candidates[i]);
        }
        return true;
    }

    // Adds the moves worth trying to the candidates, best first, and gives the other legal ones.
    Moves sift(const Node& node)
    {
        const std::size_t first = m_candidates.size();
        Moves refuted{};
        for (int from = 0; from < m_bay.tracks(); ++from) {
            if (m_bay.height(from) == 0) {
                continue;
            }
            const Wagon wagon = m_bay.end(from);
            const auto legal = static_cast<Tracks>(m_bay.withRoom() & ~track(from));
            const unsigned asleep = legal & node.trail.asleep(from);
            const unsigned straight = legal & node.trail.straight(wagon);
            const unsigned misparked = node.trail.isMisparked(wagon) ? legal : 0;
            tell(Rule::Asleep, node, from, asleep);
            tell(Rule::Straight, node, from, straight);
            tell(Rule::Misparked, node, from, misparked);
            refuted[from] = legal;
            unsigned open = legal & ~(asleep | straight | misparked);
            for (open = open != 0 ? affordable(node, from, open) : 0; open != 0; open &= open - 1) {
                if (consider(node, {from, lowestOf(open)}, first)) {
                    refuted[from] ^= track(lowestOf(open));
                }
            }
        }
        return refuted;
    }

    bool finishes(const Node& node)
    {
        if (m_bay.isEmpty()) {
            return true;
        }
        const bool isKept = isWorthKeeping(node.bound, node.left);
        const Table::Key key = isKept ? m_table.keyOf(m_bay) : Table::Key{};
        if (isKept && m_table.boundFor(key) > node.left) {
            if (m_audit) {
                m_audit(Rule::Table, m_bay, node.left);
            }
            return false;
        }
        const std::size_t first = m_candidates.size();
        Moves refuted = sift(node);
        for (std::size_t i = first; i < m_candidates.size(); ++i) {
            const auto [move, bound, rank] = m_candidates[i];
            const Bay::Undo undo = m_bay.undoOf(move);
            const Wagon wagon = m_bay.end(move.from);
            m_bay.relocate(move);
            Trail trail = node.trail;
            const bool isSound = trail.follow(wagon, undo.ends.due, move, m_bay, refuted);
            if (isSound && finishes({bound, trail, node.left - 1})) {
                m_backwards.push_back(move);
                return true;
            }
            m_bay.restore(undo);
            tell(Rule::LeftMisparked, node, move.from, isSound ? 0 : track(move.to));
            refuted[move.from] |= track(move.to);
        }
        m_candidates.resize(first);
        if (isKept && !m_cutShort) {
            m_table.store(key, node.left + 1);
        }
        return false;
    }

    core::Budget m_budget;
    const Audit& m_audit;
    // The position of the deepest node.
    Bay m_bay;
    Table m_table;
    // Those of every node on the line so far.
    std::vector<Candidate> m_candidates;
    std::vector<Relocation> m_backwards;
    std::uint64_t m_states = 0;
    bool m_cutShort = false;
};

} // namespace

Outcome searchBelow(const Bay& bay, int known, const core::Budget& budget, const Audit& audit)
{
    return Search(bay, budget, audit).run(known);
}

} // namespace yard::solver
