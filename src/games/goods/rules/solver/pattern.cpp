#include "games/goods/rules/solver/pattern.h"

#include <algorithm>
#include <utility>

namespace goods::detail {

double Pattern::sizeOf(const Space& space, const Space::Classes& classes)
{
    auto size = static_cast<double>(space.layouts().size());
    std::array<int, 16> counts{};
    int placed = 0;
    for (const int kind : space.stock()) {
        size = size * ++placed / ++counts[classes[kind]];
    }
    return size;
}

Pattern::Pattern(const Space& space, const Space::Classes& classes, const core::Budget& budget)
{
    const Space coarse = space.merged(classes);
    const std::uint32_t rows = rankRows(coarse.stock(), classes);
    const std::vector<std::size_t>& layouts = space.layouts();
    m_layoutStarts.resize(std::ranges::max(layouts) + 1);
    for (std::uint32_t i = 0; i < layouts.size(); ++i) {
        m_layoutStarts[layouts[i]] = i * rows;
    }
    m_moves.assign(layouts.size() * rows, never);
    spread(coarse, budget);
}

std::uint32_t Pattern::rankRows(std::vector<int> stock, const Space::Classes& classes)
{
    std::array<std::uint32_t, 16> digitOf{};
    std::uint32_t base = 0;
    for (int kind = 0; kind < std::ssize(classes); ++kind) {
        digitOf[kind] = classes[kind] == kind ? base++ : digitOf[classes[kind]];
    }
    std::uint32_t weight = 1;
    for (auto& digits : m_digits) {
        for (std::size_t pair = 0; pair < digits.size(); ++pair) {
            digits[pair] = weight * (digitOf[pair & 15U] + base * digitOf[pair >> 4]);
        }
        weight *= base * base;
    }
    m_frontRanks.resize(weight);
    m_backRanks.resize(weight);
    std::uint32_t rank = 0;
    for (std::size_t lastFront = weight; rank == 0 || std::ranges::next_permutation(stock).found;
         ++rank) {
        std::uint64_t wagons = 0;
        for (std::size_t i = 0; i < stock.size(); ++i) {
            wagons |= static_cast<std::uint64_t>(stock[i]) << (4 * i);
        }
        if (const std::size_t front = halfOf(wagons); front != std::exchange(lastFront, front)) {
            m_frontRanks[front] = rank;
        }
        m_backRanks[halfOf(wagons >> 24)] = rank - m_frontRanks[lastFront];
    }
    return rank;
}

void Pattern::mark(const Space& coarse, Key key, std::uint8_t moves)
{
    if (std::exchange(cellOf(coarse, key), moves) == never) {
        for (int pair = 0; pair < coarse.twinCount(); ++pair) {
            mark(coarse, coarse.withTwinsExchanged(key, pair), moves);
        }
    }
}

void Pattern::spread(const Space& coarse, const core::Budget& budget)
{
    std::vector<Key> ring;
    std::vector<Key> next;
    std::uint8_t moves = 0;
    const auto reach = [&](Key key, const std::uint8_t* cell) {
        if (*cell == never) {
            mark(coarse, key, moves);
            next.push_back(key);
        }
    };
    coarse.forEachGoal([&](Key key) { reach(key, &cellOf(coarse, key)); });
    // Several at once, so that their cells are on the way from memory together.
    constexpr std::size_t batch = 8;
    std::array<std::pair<Key, std::uint8_t*>, batch * Space::mostSteps> found{};
    Space::Steps steps{};
    while (!next.empty()) {
        ring.swap(next);
        next.clear();
        moves = static_cast<std::uint8_t>(std::min(moves + 1, never - 1));
        for (std::size_t at = 0; at < ring.size() && !budget.stopped();) {
            std::size_t count = 0;
            for (const std::size_t end = std::min(at + batch, ring.size()); at < end; ++at) {
                for (const Space::Step& step :
                     std::span(steps).first(coarse.stepsFrom(ring[at], steps))) {
                    found[count] = {step.key, &cellOf(coarse, step.key)};
                    prefetch(found[count++].second);
                }
            }
            for (const auto& [key, cell] : std::span(found).first(count)) {
                reach(key, cell);
            }
        }
    }
}

} // namespace goods::detail
