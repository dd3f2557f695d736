#pragma once

#include "games/dig/rules/proof.h"
#include "games/dig/rules/search.h"
#include "session/task.h"

#include <QObject>
#include <optional>

// What is known of the way on from the position in play, and how much of it the player has asked to
// see. A queued dig is searched after each move, so that a loss is told as soon as it is proved.
class DigHints : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // Another position is in play. `known` wins from it, unless it is empty.
    void jump(const dig::State& state, std::vector<dig::Slide> known);
    // That slide has led to this state.
    void follow(const dig::State& state, dig::Slide slide);
    // In a queued dig, once for the idea and again for the slide.
    void ask();

    bool isThinking() const { return m_asked > 0 && m_search.isRunning(); }
    bool isProvedLost() const { return m_lost; }
    bool wins() const { return m_plan.wins; }
    std::optional<dig::Aim> aim() const;
    // The cells of the set that the idea is about, a bit each.
    std::uint64_t aimedCells() const;
    std::optional<dig::Slide> slide() const;

signals:
    // Some of a plan has come into sight.
    void shown();
    void changed();

private:
    void search(std::uint64_t states);
    void publish();

    dig::State m_state;
    // What is left of the last search, while the player follows it.
    dig::Plan m_plan;
    bool m_lost = false;
    int m_asked = 0;
    Task m_search;
};
