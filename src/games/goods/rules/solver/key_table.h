#pragma once

#include "games/goods/rules/solver/space.h"

#include <utility>

namespace goods::detail {

// A set of keys, each with a mark of 1 to 3, in eight bytes a slot. Its shelves grow one at a time,
// so that growing takes hardly any memory of its own.
class KeyTable {
public:
    std::size_t size() const { return m_size; }

    // 0 for a key that is not there.
    int markOf(Key key) const
    {
        const std::uint64_t hash = hashOf(key);
        const Shelf& shelf = shelfOf(hash);
        return shelf.cells.empty() ? 0 : static_cast<int>(shelf.cells[shelf.find(key, hash)] & 3U);
    }

    // False if it is there already, and then it keeps its mark.
    bool insert(Key key, int mark)
    {
        const std::uint64_t hash = hashOf(key);
        Shelf& shelf = m_shelves[hash >> shelfShift];
        if (5 * shelf.used >= 4 * shelf.cells.size()) {
            shelf.grow();
        }
        std::uint64_t& slot = shelf.cells[shelf.find(key, hash)];
        if (slot != 0) {
            return false;
        }
        slot = key << 2 | static_cast<std::uint64_t>(mark);
        ++shelf.used;
        ++m_size;
        return true;
    }

    void prefetch(Key key) const
    {
        const std::uint64_t hash = hashOf(key);
        detail::prefetch(shelfOf(hash).cells.data() + shelfOf(hash).homeOf(hash));
    }

private:
    static constexpr int shelfShift = 60;

    struct Shelf {
        std::vector<std::uint64_t> cells;
        std::size_t used = 0;

        std::size_t homeOf(std::uint64_t hash) const
        {
            return static_cast<std::size_t>(
                (hash >> (shelfShift - 32) & 0xFFFFFFFFU) * cells.size() >> 32);
        }

        // The key's slot, or the empty one that it would get.
        std::size_t find(Key key, std::uint64_t hash) const
        {
            std::size_t at = homeOf(hash);
            while (cells[at] != 0 && cells[at] >> 2 != key) {
                at = at + 1 == cells.size() ? 0 : at + 1;
            }
            return at;
        }

        // Quickly while it is small, and sparingly once memory counts.
        void grow()
        {
            constexpr std::size_t small = 40'000;
            const std::size_t size = cells.size();
            const std::vector<std::uint64_t> old = std::exchange(
                cells, std::vector<std::uint64_t>(size < small ? 3 * size + 8 : size + size / 2));
            for (const std::uint64_t slot : old) {
                if (slot != 0) {
                    cells[find(slot >> 2, hashOf(slot >> 2))] = slot;
                }
            }
        }
    };

    static std::uint64_t hashOf(Key key)
    {
        key *= 0x9E3779B97F4A7C15U;
        return (key ^ key >> 32) * 0xD6E8FEB86659FD93U;
    }

    const Shelf& shelfOf(std::uint64_t hash) const { return m_shelves[hash >> shelfShift]; }

    std::array<Shelf, std::size_t{1} << (64 - shelfShift)> m_shelves{};
    std::size_t m_size = 0;
};

} // namespace goods::detail
