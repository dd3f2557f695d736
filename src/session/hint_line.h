#pragma once

#include "core/line.h"
#include "session/task.h"

#include <functional>

// The best line known from the position in play, and how much of its first move the player has
// asked to see. It searches only once the player has left that line.
template <typename Move>
class HintLine {
public:
    using Line = core::Line<Move>;

    const std::optional<Line>& line() const { return m_line; }
    bool isAsked() const { return m_asked > 0; }
    bool isThinking() const { return isAsked() && !m_settled; }
    double progress() const { return m_search.progress(); }

    // The next move, if that half of the hint has been asked for: 1 or 2.
    std::optional<Move> shown(int half) const
    {
        if (m_asked < half || !m_settled || !m_line || m_line->moves.empty()) {
            return std::nullopt;
        }
        return m_line->moves.front();
    }

    void ask(bool both) { m_asked = both ? 2 : std::min(m_asked + 1, 2); }
    void dismiss() { m_asked = 0; }

    // Another position is in play, with this line if its best is known.
    void jump(std::optional<Line> line)
    {
        m_search.cancel();
        dismiss();
        m_settled = line.has_value();
        m_line = std::move(line);
    }

    // `back` takes the move back.
    void follow(Move played, Move back)
    {
        m_search.cancel();
        dismiss();
        if (m_line) {
            const int before = m_line->length();
            m_line->follow(played, back);
            m_settled = m_settled && m_line->length() < before;
        } else {
            m_settled = false;
        }
    }

    // Starts or stops the search, as a hint or `wanted` needs it. `work` takes the known line and a
    // budget, and gives the best line; an empty one if it knows of none.
    template <typename Work>
    void search(bool wanted, Work work, std::function<void()> done, std::uint64_t states)
    {
        if (m_settled || !(isAsked() || wanted)) {
            m_search.cancel();
        } else if (!m_search.isRunning()) {
            m_search.start([work = std::move(work), known = m_line](
                               const core::Budget& budget) { return work(known, budget); },
                           [this, done = std::move(done)](const Line& line) {
                               m_line = line.moves.empty() ? std::nullopt : std::optional(line);
                               m_settled = true;
                               done();
                           },
                           states);
        }
    }

private:
    std::optional<Line> m_line;
    // The line is a search's answer or the rest of one, so searching again would gain nothing.
    bool m_settled = false;
    int m_asked = 0;
    Task m_search;
};
