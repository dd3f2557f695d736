#include "games/yard/rules/solver/table.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace yard::solver {
namespace {

constexpr std::size_t firstSlots = 512;
constexpr std::size_t growth = 4;
constexpr std::size_t mostBytes = std::size_t{36} << 20U;
constexpr std::size_t cachedSlots = 8192;
constexpr unsigned boundShift = 56;
constexpr std::uint64_t keyBits = (std::uint64_t{1} << boundShift) - 1;

std::size_t wordsFor(int wagons, int symbolBits)
{
    const int perWord = 64 / symbolBits;
    return wagons / perWord + (wagons % perWord * symbolBits <= int{boundShift} ? 1 : 2);
}

} // namespace

Table::Table(const Bay& first)
    : m_symbolBits(highestOf(first.last() + first.tracks() + 1) + 1),
      m_wagonsPerWord(64 / m_symbolBits),
      m_keyWords(wordsFor(first.last() - first.due() + 1, m_symbolBits)), m_slots(firstSlots),
      m_words(m_slots * m_keyWords)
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
    return holds(slot, key) ? boundIn(slot) : holds(slot ^ 1U, key) ? boundIn(slot ^ 1U) : 0;
}

void Table::store(const Key& key, int bound)
{
    if (++m_stored > m_slots / 2 && growth * m_words.size() * 8 <= mostBytes) {
        grow();
    }
    // Of two neighbours the one with the higher bound stays, since it took longer to prove.
    std::size_t slot = slotOf(key);
    if (!holds(slot, key) && (holds(slot ^ 1U, key) || boundIn(slot ^ 1U) < boundIn(slot))) {
        slot ^= 1U;
    }
    std::copy_n(key.begin(), m_keyWords, &m_words[slot * m_keyWords]);
    m_words[(slot + 1) * m_keyWords - 1] |= static_cast<std::uint64_t>(std::min(bound, 255))
                                            << boundShift;
}

const void* Table::placeOf(const Bay& bay) const
{
    return m_slots > cachedSlots ? &m_words[slotOf(keyOf(bay)) * m_keyWords] : nullptr;
}

std::size_t Table::slotOf(const Key& key) const
{
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < m_keyWords; ++word) {
        hash = (hash ^ hash >> 29U ^ key[word]) * 0x9e3779b97f4a7c15U;
    }
    return static_cast<std::size_t>(hash >> (64 - highestOf(m_slots)));
}

bool Table::holds(std::size_t slot, const Key& key) const
{
    const std::size_t last = m_keyWords - 1;
    std::uint64_t difference = key[last] ^ (m_words[slot * m_keyWords + last] & keyBits);
    for (std::size_t word = 0; word < last; ++word) {
        difference |= key[word] ^ m_words[slot * m_keyWords + word];
    }
    return difference == 0;
}

int Table::boundIn(std::size_t slot) const
{
    return static_cast<int>(m_words[(slot + 1) * m_keyWords - 1] >> boundShift);
}

void Table::grow()
{
    const auto words = std::exchange(m_words, std::vector<std::uint64_t>(m_words.size() * growth));
    m_slots *= growth;
    m_stored = 0;
    for (std::size_t start = 0; start < words.size(); start += m_keyWords) {
        Key key{};
        std::copy_n(&words[start], m_keyWords, key.begin());
        const auto bound = static_cast<int>(key[m_keyWords - 1] >> boundShift);
        key[m_keyWords - 1] &= keyBits;
        if (bound > 0) {
            store(key, bound);
        }
    }
}

} // namespace yard::solver
