#include "games/yard/solver/table.h"

#include <algorithm>
#include <utility>

namespace yard::solver {
namespace {

constexpr unsigned boundShift = Key::bitsPerWagon * Key::wagonsPerWord;

Key withoutBound(Key entry)
{
    entry.words[1] &= (std::uint64_t{1} << boundShift) - 1;
    return entry;
}

} // namespace

int Table::boundFor(const Key& key) const
{
    const Key& entry = m_entries[slotOf(key)];
    return withoutBound(entry) == key ? static_cast<int>(entry.words[1] >> boundShift) : 0;
}

void Table::store(const Key& key, int bound)
{
    if (++m_stored > m_entries.size() / 2 && m_entries.size() < fullSize) {
        grow();
    }
    Key& entry = m_entries[slotOf(key)];
    entry = key;
    entry.words[1] |= static_cast<std::uint64_t>(bound) << boundShift;
}

void Table::grow()
{
    const std::size_t size = std::min(m_entries.size() * 8, fullSize);
    for (const Key& entry : std::exchange(m_entries, std::vector<Key>(size))) {
        if (entry != Key{}) {
            m_entries[slotOf(withoutBound(entry))] = entry;
        }
    }
}

} // namespace yard::solver
