#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace core {

// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's shuffle and distributions
// differ between platforms, and a seed must give the same puzzle everywhere and for ever.
class Random {
public:
    // Each stream of one seed is a sequence of its own.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    std::uint64_t next();

    // Random(state()) goes on as this one would.
    std::uint64_t state() const { return m_state; }
    bool operator==(const Random&) const = default;

    // Uniform in [0, limit). The limit must be positive.
    int below(int limit);

    template <typename T>
    void shuffle(std::vector<T>& items)
    {
        for (auto size = items.size(); size > 1; --size) {
            std::swap(items[size - 1], items[below(static_cast<int>(size))]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace core
