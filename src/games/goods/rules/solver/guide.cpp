#include "games/goods/rules/solver/guide.h"

#include <algorithm>
#include <set>

namespace goods::detail {

Guide::Guide(const Space& space, std::uint64_t mostEach, const core::Budget& budget)
    : m_space(space)
{
    const std::vector<int> ordered = space.orderedKinds();
    const auto classesOf = [&](std::size_t first, std::size_t end) {
        std::array<int, 16> labels{};
        for (std::size_t i = first; i < end; ++i) {
            labels[ordered[i]] = static_cast<int>(i) + 1;
        }
        return space.classesBy(labels);
    };
    const auto fits = [&](std::size_t first, std::size_t end) {
        const Space::Classes classes = classesOf(first, end);
        return std::set(classes.begin(), classes.end()).size() <= Pattern::mostClasses &&
               Pattern::sizeOf(space, classes) <= static_cast<double>(mostEach);
    };
    for (std::size_t end = 1; end <= ordered.size() && !budget.stopped(); ++end) {
        std::size_t first = end - 1;
        while (end < ordered.size() && fits(first, end + 1)) {
            ++end;
        }
        // The last one has room for wagons that the one before has too.
        while (first > 0 && end == ordered.size() && fits(first - 1, end)) {
            --first;
        }
        if (fits(first, end)) {
            m_patterns.emplace_back(space, classesOf(first, end), budget);
        }
    }
}

std::uint64_t Guide::size() const
{
    std::uint64_t size = 0;
    for (const Pattern& each : m_patterns) {
        size += each.size();
    }
    return size;
}

int Guide::bound(Key key) const
{
    int most = 0;
    for (const Pattern& each : m_patterns) {
        most = std::max(most, each.movesFrom(m_space.wagonsOf(key), Space::layoutOf(key)));
    }
    return most;
}

bool Guide::isWithin(Key key, int moves) const
{
    return moves >= 0 && std::ranges::all_of(
                             m_patterns, [&, wagons = m_space.wagonsOf(key)](const Pattern& each) {
                                 return each.movesFrom(wagons, Space::layoutOf(key)) <= moves;
                             });
}

int Guide::promise(Key key) const
{
    // The patterns know far more, so the rough guess mostly breaks their ties.
    constexpr int weight = 8;
    int sum = m_space.distanceGuess(key);
    for (const Pattern& each : m_patterns) {
        sum += weight * each.movesFrom(m_space.wagonsOf(key), Space::layoutOf(key));
    }
    return sum;
}

std::vector<Move> movesAlong(const Space& space, Key start, std::span<const Key> way)
{
    std::vector<Move> moves;
    Space::Steps steps{};
    for (const Key next : way) {
        const auto legal = std::span(steps).first(space.stepsFrom(start, steps));
        const Space::Step step = *std::ranges::find(
            legal, next, [&](const Space::Step& each) { return space.canonical(each.key); });
        moves.push_back(step.move);
        start = step.key;
    }
    return moves;
}

} // namespace goods::detail
