#include "games/yard/solver/search.h"

#include "games/yard/solver/table.h"

#include <algorithm>

namespace yard::solver {
namespace {

struct Candidate {
    Relocation move;
    Bound bound;
    // The lowest is tried first.
    int rank = 0;
};

// By the bound, then moves that free the due wagon, then the tightest fit.
int rankOf(const Bay& bay, Relocation move, const Bound& bound)
{
    constexpr int worstFit = 2 * mostWagons;
    const int gap = std::min(bay.low(bay.end(move.to)), bay.last() + 1) - bay.end(move.from);
    const int aside = bay.trackOf(bay.due()) == move.from ? 0 : 1;
    return (2 * bound.relocations + aside) * worstFit + (gap > 0 ? gap : mostWagons - gap);
}

Bay after(Bay bay, Relocation move)
{
    bay.relocate(move);
    return bay;
}

// A position in the search, from which a solution may take `left` more relocations.
struct Node {
    const Bay& bay;
    const Bound& bound;
    const Trail& trail;
    int left;
};

class Search {
public:
    Search(const Bay& bay, const core::Budget& budget, const Audit& audit)
        : m_budget(budget), m_audit(audit), m_table(bay)
    {
    }

    Outcome run(const Bay& bay, int known)
    {
        Outcome outcome;
        const Bound bound = bestBound(bay);
        for (outcome.atLeast = bound.relocations; outcome.atLeast < known; ++outcome.atLeast) {
            if (finishes({bay, bound, Trail{}, outcome.atLeast})) {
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
        for (; m_audit && !m_cutShort && destinations != 0; destinations &= destinations - 1) {
            m_audit(rule, after(node.bay, {from, lowestOf(destinations)}), node.left - 1);
        }
    }

    // Whether the move becomes a candidate.
    bool consider(const Node& node, Relocation move, std::size_t first)
    {
        if (node.bound.relocations + surcharge(node.bay, node.bound, move) > node.left) {
            tell(Rule::Surcharge, node, move.from, track(move.to));
            return false;
        }
        if (!spendState()) {
            return false;
        }
        const Bound bound = bestBound(after(node.bay, move), node.left - 1);
        if (bound.relocations >= node.left) {
            tell(Rule::Bound, node, move.from, track(move.to));
            return false;
        }
        m_candidates.push_back({move, bound, rankOf(node.bay, move, bound)});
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
        for (int from = 0; from < node.bay.tracks(); ++from) {
            if (node.bay.height(from) == 0) {
                continue;
            }
            const Wagon wagon = node.bay.end(from);
            const auto legal = static_cast<Tracks>(node.bay.withRoom() & ~track(from));
            const unsigned asleep = legal & node.trail.asleep(from);
            const unsigned straight = legal & node.trail.straight(wagon);
            const unsigned misparked = node.trail.isMisparked(wagon) ? legal : 0;
            tell(Rule::Asleep, node, from, asleep);
            tell(Rule::Straight, node, from, straight);
            tell(Rule::Misparked, node, from, misparked);
            refuted[from] = legal;
            for (unsigned open = legal & ~(asleep | straight | misparked); open != 0;
                 open &= open - 1) {
                if (consider(node, {from, lowestOf(open)}, first)) {
                    refuted[from] ^= track(lowestOf(open));
                }
            }
        }
        return refuted;
    }

    bool finishes(const Node& node)
    {
        if (node.bay.isEmpty()) {
            return true;
        }
        const Table::Key key = m_table.keyOf(node.bay);
        if (m_table.boundFor(key) > node.left) {
            if (m_audit) {
                m_audit(Rule::Table, node.bay, node.left);
            }
            return false;
        }
        const std::size_t first = m_candidates.size();
        Moves refuted = sift(node);
        for (std::size_t i = first; i < m_candidates.size(); ++i) {
            const auto [move, bound, rank] = m_candidates[i];
            const Bay next = after(node.bay, move);
            if (Trail trail = node.trail; !trail.follow(node.bay, move, next, refuted)) {
                tell(Rule::LeftMisparked, node, move.from, track(move.to));
            } else if (finishes({next, bound, trail, node.left - 1})) {
                m_backwards.push_back(move);
                return true;
            }
            refuted[move.from] |= track(move.to);
        }
        m_candidates.resize(first);
        if (!m_cutShort) {
            m_table.store(key, node.left + 1);
        }
        return false;
    }

    core::Budget m_budget;
    const Audit& m_audit;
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
    return Search(bay, budget, audit).run(bay, known);
}

} // namespace yard::solver
