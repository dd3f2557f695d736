#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace core {

// Undo and redo over whole values. It is never empty.
template <typename T>
class History {
public:
    // The history as it stood, for another thread to read.
    class Snapshot {
    public:
        History whole() const
        {
            std::vector<T> entries;
            entries.reserve(m_entries.size());
            for (const std::shared_ptr<const T>& each : m_entries) {
                entries.push_back(*each);
            }
            return {std::move(entries), m_cursor};
        }

    private:
        friend History;
        std::vector<std::shared_ptr<const T>> m_entries;
        std::size_t m_cursor = 0;
    };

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

    // It copies only the entries that are new since the last one, so that a move in a long game
    // stays quick.
    Snapshot snapshot() const
    {
        while (m_last.m_entries.size() < m_entries.size()) {
            m_last.m_entries.push_back(
                std::make_shared<const T>(m_entries[m_last.m_entries.size()]));
        }
        m_last.m_cursor = m_cursor;
        return m_last;
    }

    // Drops whatever could have been redone.
    void push(T next)
    {
        ++m_cursor;
        m_last.m_entries.resize(std::min(m_last.m_entries.size(), m_cursor));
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
        m_last = {};
        for (T& entry : m_entries) {
            change(entry);
        }
    }

private:
    std::vector<T> m_entries;
    std::size_t m_cursor = 0;
    mutable Snapshot m_last;
};

} // namespace core
