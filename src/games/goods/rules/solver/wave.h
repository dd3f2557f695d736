#pragma once

#include "core/budget.h"
#include "games/goods/rules/solver/key_table.h"

#include <deque>
#include <span>

namespace goods::detail {

// A breadth-first search from some positions, a ring at a time. Every move can be taken back, so a
// position's neighbours are within one of its distance, and that distance modulo 3 shows the way.
class Wave {
public:
    enum class Outcome : std::uint8_t { RingDone, Met, OutOfBudget };

    // Before the first ring.
    void seed(Key key);

    std::size_t size() const { return m_table.size(); }
    // The positions that the next ring grows from. With none, all that can be reached is here.
    std::size_t frontier() const { return m_frontier.size(); }
    int depth() const { return m_depth; }
    bool isInMidRing() const { return m_unexpanded > 0; }
    bool holds(Key key) const { return m_table.markOf(key) != 0; }

    // Grows the next ring, or goes on with one that was broken off. It stops at a new position that
    // `other` holds, or with `seeksGoal` at a goal, and `met` is then that position. The budget's
    // states are the most that this wave may hold.
    Outcome grow(const Space& space, const Wave* other, bool seeksGoal, const core::Budget& budget,
                 Key& met);
    // A shortest way from a position that it holds to a seed, of which `isSeed` knows.
    std::vector<Move> wayBack(const Space& space, Key from,
                              const std::function<bool(Key)>& isSeed) const;

private:
    // Adds the new ones to the next ring, and gives them, moved to the front of `found`.
    std::span<Key> admit(std::span<Key> found, const Wave* other);

    KeyTable m_table;
    std::deque<Key> m_frontier;
    // How many at the frontier's front are of the last whole ring.
    std::size_t m_unexpanded = 0;
    // Every position within this distance is here.
    int m_depth = 0;
};

} // namespace goods::detail
