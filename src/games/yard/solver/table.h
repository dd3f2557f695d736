#pragma once

#include "games/yard/solver/bay.h"

#include <cstdint>
#include <vector>

namespace yard::solver {

// Lower bounds that the search has proved. It starts small, so that easy yards stay cheap, and at
// its full size new entries push old ones out.
class Table {
public:
    // 0 for a position that is not in the table.
    int boundFor(const Key& key) const;
    void store(const Key& key, int bound);

private:
    static constexpr std::size_t firstSize = 1024;
    static constexpr std::size_t fullSize = std::size_t{1} << 21U; // 32 MiB

    std::size_t slotOf(const Key& key) const { return key.hash() & (m_entries.size() - 1); }
    void grow();

    // Each key carries its bound in the bits that the wagons leave free.
    std::vector<Key> m_entries = std::vector<Key>(firstSize);
    std::size_t m_stored = 0;
};

} // namespace yard::solver
