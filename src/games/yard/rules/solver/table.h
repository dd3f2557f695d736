#pragma once

#include "games/yard/rules/solver/bay.h"

#include <cstdint>
#include <vector>

namespace yard::solver {

// Lower bounds that the search has proved, for positions that follow from one bay. Its keys are
// exact, so no collision can spoil a proof. It starts small, so that easy yards stay cheap, and at
// its full size new entries push old ones out.
class Table {
public:
    // At least: smaller bays need fewer bits for each.
    static constexpr std::size_t wagonsPerWord = 9;

    // What stands behind each wagon. Positions that differ only by swapping tracks of one capacity
    // share a key.
    using Key = std::array<std::uint64_t, (mostBlocks + wagonsPerWord - 1) / wagonsPerWord>;

    explicit Table(const Bay& first);

    Key keyOf(const Bay& bay) const;
    // 0 for a position that is not in the table.
    int boundFor(const Key& key) const;
    void store(const Key& key, int bound);
    // Where the position would be kept, so that it can be fetched ahead. Null while the table is
    // small enough to stay in the processor's cache.
    const void* placeOf(const Bay& bay) const;

private:
    std::size_t slotOf(const Key& key) const;
    bool holds(std::size_t slot, const Key& key) const;
    int boundIn(std::size_t slot) const;
    void grow();

    // By wagon: itself, or for a buffer stop the first of its capacity.
    std::array<std::uint8_t, Bay::bufferOf(maxTracks)> m_symbols{};
    int m_symbolBits;
    int m_wagonsPerWord;
    std::size_t m_keyWords;
    std::size_t m_slots;
    // Each slot is a key, with its bound in the top byte of the last word.
    std::vector<std::uint64_t> m_words;
    std::size_t m_stored = 0;
};

} // namespace yard::solver
