#include "games/yard/solver/table.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace yard::solver {
namespace {

constexpr std::size_t firstSlots = 256;
constexpr std::size_t growth = 4;
constexpr std::size_t mostBytes = std::size_t{36} << 20U;

} // namespace

Table::Table(const Bay& first)
    : m_symbolBits(highestOf(first.last() + first.tracks() + 1) + 1),
      m_wagonsPerWord(64 / m_symbolBits),
      m_keyWords(std::max(0, first.last() - first.due()) / m_wagonsPerWord + 1),
      m_keys(firstSlots * m_keyWords), m_bounds(firstSlots)
{
    std::iota(m_symbols.begin(), m_symbols.end(), 0);
    for (int index = 0; index < first.tracks(); ++index) {
        int alike = 0;
        while (first.capacity(alike) != first.capacity(index)) {
            ++alike;
        }
        m_symbols[Bay::bufferOf(index)] = static_cast<std::uint8_t>(first.last() + 1 + alike);
    }
}

Table::Key Table::keyOf(const Bay& bay) const
{
    Key key{};
    Wagon wagon = bay.last();
    for (std::size_t word = 0; word < m_keyWords; ++word) {
        std::uint64_t bits = 0;
        const Wagon stop = std::max(bay.due() - 1, wagon - m_wagonsPerWord);
        for (; wagon > stop; --wagon) {
            bits = bits << m_symbolBits | m_symbols[bay.behind(wagon)];
        }
        key[word] = bits;
    }
    return key;
}

int Table::boundFor(const Key& key) const
{
    const std::size_t slot = slotOf(key);
    std::uint64_t difference = 0;
    for (std::size_t word = 0; word < m_keyWords; ++word) {
        difference |= key[word] ^ m_keys[slot * m_keyWords + word];
    }
    return difference == 0 ? m_bounds[slot] : 0;
}

void Table::store(const Key& key, int bound)
{
    if (++m_stored > m_bounds.size() / 2 &&
        growth * (m_keys.size() * 8 + m_bounds.size()) <= mostBytes) {
        grow();
    }
    const std::size_t slot = slotOf(key);
    std::copy_n(key.begin(), m_keyWords, &m_keys[slot * m_keyWords]);
    m_bounds[slot] = static_cast<std::uint8_t>(std::min(bound, 255));
}

std::size_t Table::slotOf(const Key& key) const
{
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < m_keyWords; ++word) {
        hash = (hash ^ hash >> 29U ^ key[word]) * 0x9e3779b97f4a7c15U;
    }
    return static_cast<std::size_t>(hash >> (64 - highestOf(m_bounds.size())));
}

void Table::grow()
{
    const auto keys = std::exchange(m_keys, std::vector<std::uint64_t>(m_keys.size() * growth));
    const auto bounds =
        std::exchange(m_bounds, std::vector<std::uint8_t>(m_bounds.size() * growth));
    m_stored = 0;
    for (std::size_t slot = 0; slot < bounds.size(); ++slot) {
        if (bounds[slot] > 0) {
            Key key{};
            std::copy_n(&keys[slot * m_keyWords], m_keyWords, key.begin());
            store(key, bounds[slot]);
        }
    }
}

} // namespace yard::solver
