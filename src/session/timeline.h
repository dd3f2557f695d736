#pragma once

#include "session/puzzle_log.h"

// A Session, whatever its positions hold.
class Timeline {
public:
    Timeline() = default;
    virtual ~Timeline() = default;
    Q_DISABLE_COPY_MOVE(Timeline)

    // Turns to the game of that mode. False if there is none yet.
    virtual bool open(const QString& mode) = 0;
    virtual QString mode() const { return {}; }
    virtual bool canTravel(int by, bool withinPuzzle) const = 0;
    virtual void travel(int by) = 0;
    virtual int moves() const = 0;

    // Help belongs to the puzzle until it is won: no undo, restart or reopening takes it back.
    virtual void markHelped() = 0;
    virtual bool isHelped() const = 0;
    // Call it when the win is shown.
    virtual void markWon(const Finish& /*finish*/) {}
    // The best of the tries since the puzzle in play was begun.
    virtual Finish best() const { return {}; }

    // Called when a new puzzle takes the place of one that was under way, which undo brings back.
    std::function<void()> onReplaced = [] {};
};
