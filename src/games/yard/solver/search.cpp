#include "games/yard/solver/search.h"

#include "games/yard/solver/bounds.h"
#include "games/yard/solver/pruning.h"
#include "games/yard/solver/table.h"

#include <algorithm>

namespace yard::solver {
namespace {

struct Candidate {
    Relocation move;
    int bound = 0;
};

// The moves worth trying from one position, most promising first.
class Candidates {
public:
    void add(Candidate candidate)
    {
        std::size_t slot = m_size++;
        for (; slot > 0 && m_items[slot - 1].bound > candidate.bound; --slot) {
            m_items[slot] = m_items[slot - 1];
        }
        m_items[slot] = candidate;
    }

    std::span<const Candidate> all() const { return {m_items.data(), m_size}; }

private:
    std::array<Candidate, std::size_t{maxTracks} * (maxTracks - 1)> m_items;
    std::size_t m_size = 0;
};

class Search {
public:
    explicit Search(const core::Budget& budget) : m_budget(budget) {}

    Outcome run(const Bay& bay, int known)
    {
        Outcome outcome;
        for (outcome.atLeast = lowerBound(bay); outcome.atLeast < known; ++outcome.atLeast) {
            if (finishes(bay, Trail{}, outcome.atLeast)) {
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

    Candidates candidates(const Bay& bay, const Trail& trail, int left)
    {
        Candidates found;
        for (int from = 0; from < bay.tracks(); ++from) {
            for (int to = 0; to < bay.tracks(); ++to) {
                const Relocation move{from, to};
                if (!bay.allows(move) || trail.isDetour(bay, move) || !spendState()) {
                    continue;
                }
                Bay next = bay;
                next.relocate(move);
                if (const int bound = lowerBound(next); bound < left) {
                    found.add({move, bound});
                }
            }
        }
        return found;
    }

    bool finishes(const Bay& bay, const Trail& trail, int left)
    {
        if (bay.isEmpty()) {
            return true;
        }
        if (m_table.boundFor(bay.key()) > left) {
            return false;
        }
        const Candidates moves = candidates(bay, trail, left);
        for (const Candidate& candidate : moves.all()) {
            Bay next = bay;
            next.relocate(candidate.move);
            if (finishes(next, trail.after(bay, candidate.move, next), left - 1)) {
                m_backwards.push_back(candidate.move);
                return true;
            }
        }
        if (!m_cutShort) {
            m_table.store(bay.key(), left + 1);
        }
        return false;
    }

    core::Budget m_budget;
    Table m_table;
    std::vector<Relocation> m_backwards;
    std::uint64_t m_states = 0;
    bool m_cutShort = false;
};

} // namespace

Outcome searchBelow(const Bay& bay, int known, const core::Budget& budget)
{
    return Search(budget).run(bay, known);
}

} // namespace yard::solver
