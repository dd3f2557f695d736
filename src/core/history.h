#pragma once

#include <cassert>
#include <cstddef>
#include <utility>
#include <vector>

namespace core {

// Undo and redo over whole values. It is never empty.
template <typename T>
class History {
public:
    explicit History(T first) { m_entries.push_back(std::move(first)); }

    History(std::vector<T> entries, std::size_t cursor)
        : m_entries(std::move(entries)), m_cursor(cursor)
    {
        assert(m_cursor < m_entries.size());
    }

    const T& current() const { return m_entries[m_cursor]; }
    const std::vector<T>& entries() const { return m_entries; }
    std::size_t cursor() const { return m_cursor; }

    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor + 1 < m_entries.size(); }

    // Drops whatever could have been redone.
    void push(T next)
    {
        ++m_cursor;
        m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(m_cursor), m_entries.end());
        m_entries.push_back(std::move(next));
    }

    void undo()
    {
        if (canUndo()) {
            --m_cursor;
        }
    }

    void redo()
    {
        if (canRedo()) {
            ++m_cursor;
        }
    }

    // Changes every entry in place, for a fact that undo must not take back.
    template <typename Change>
    void amend(const Change& change)
    {
        for (T& entry : m_entries) {
            change(entry);
        }
    }

private:
    std::vector<T> m_entries;
    std::size_t m_cursor = 0;
};

} // namespace core
