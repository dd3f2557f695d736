#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

namespace core {

// How much a search may do. It counts states, not seconds, so that every machine gets one answer.
struct Budget {
    static constexpr std::uint64_t standard = 30'000'000;
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    std::uint64_t states = standard;
    // Another thread sets this to end the search early.
    const std::atomic<bool>* stop = nullptr;
    // The search reports its states so far here, for a progress bar.
    std::atomic<std::uint64_t>* spent = nullptr;

    bool stopped() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }
};

} // namespace core
