#pragma once

#include "core/standing.h"
#include "session/puzzle_log.h"
#include "session/task.h"

// Where undo leads from the start of a new puzzle.
enum class WayBack : std::uint8_t {
    InItsMode,
    // As InItsMode, for a puzzle that the player can find again and so needs no notice of.
    FromAMap,
    ToGameInSight,
    Nowhere,
};

// A Session, whatever its rules are.
class AnySession {
public:
    AnySession() = default;
    virtual ~AnySession() = default;
    Q_DISABLE_COPY_MOVE(AnySession)

    // A mode is named after its save.
    virtual QString mode() const = 0;
    virtual bool hasGameIn(const QString& mode) = 0;
    // Turns to the game last played in that mode. If there is none, nothing changes.
    virtual bool open(const QString& mode) = 0;
    // Turns to the game of that key, won or not. If there is none, nothing changes.
    virtual bool open(const QString& mode, const std::string& key) = 0;
    // The game that was in play last comes first.
    virtual std::vector<std::string> keysUnderWay(const QString& mode) = 0;

    // These speak of the game in sight, which is the scratch game while the player practises.
    virtual bool hasGame() const = 0;
    virtual core::Standing standing() const = 0;
    virtual QString code() const = 0;
    bool isPlaying() const { return hasGame() && !isPreparing() && !standing().isOver(); }
    // A key that is `held` stays within the puzzle.
    virtual bool canTravel(int by, bool held) const = 0;
    virtual void travel(int by, bool held) = 0;
    virtual void restart() = 0;

    virtual bool isPractising() const = 0;
    virtual void stopPractising() = 0;

    // These speak of the real game. Help belongs to its puzzle until that is won: no undo, restart
    // or reopening takes it back. The play after a win starts without.
    virtual core::Standing realStanding() const = 0;
    // A play that is won, or has had that much help, stays as it is.
    bool wouldCost(core::Help help) const
    {
        const core::Standing real = realStanding();
        return hasGame() && !real.won && real.help < help;
    }
    virtual void takeHelp(core::Help help) = 0;
    // The best of the tries since the puzzle was begun.
    virtual Finish best() const = 0;

    bool isPreparing() const { return m_preparing.isRunning(); }
    double progress() const { return m_preparing.progress(); }
    virtual void cancel() = 0;

    // A new puzzle has taken the place of one that was under way, which undo brings back.
    std::function<void()> onReplaced = [] {};

protected:
    Task m_preparing;
};
