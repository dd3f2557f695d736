#pragma once

#include "games/goods/rules/solver/pattern.h"

namespace goods::detail {

// Patterns that share the ordered wagons among them. Each tells a few neighbours in the order
// apart.
class Guide {
public:
    // No pattern holds more than `mostEach` positions. A wagon that no such pattern fits is in
    // none.
    Guide(const Space& space, std::uint64_t mostEach, const core::Budget& budget);

    std::uint64_t size() const;
    // No solution is shorter, and one move changes it by one at most. Pattern::never is a proof
    // that there is none.
    int bound(Key key) const;
    // Whether the bound is at most that. It is quicker where it is not.
    bool isWithin(Key key, int moves) const;
    // It is 0 only for a goal, and lower for a position that looks nearer. It is no bound.
    int promise(Key key) const;

private:
    const Space& m_space;
    std::vector<Pattern> m_patterns;
};

// The moves from `start` through positions with those canonical keys.
std::vector<Move> movesAlong(const Space& space, Key start, std::span<const Key> way);

} // namespace goods::detail
