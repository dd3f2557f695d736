#pragma once

#include "session/game_model.h"
#include "session/level_set.h"
#include "session/session.h"
#include "storage/bests.h"
#include "storage/settings.h"

// A GameModel for a game of numbered levels with one thing in hand: it adds modes, stars and a
// coach.
class PuzzleModel : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString mode READ mode NOTIFY changed)
    Q_PROPERTY(LevelSet* levelSet READ levelSet CONSTANT)
    Q_PROPERTY(bool hasSolution READ hasSolution NOTIFY changed)
    // Of the level in play, or 0 if it has none.
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(int moves READ moves NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    // Won or lost.
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    // What the position in play has earned.
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(bool helped READ isHelped NOTIFY changed)
    Q_PROPERTY(bool coaching READ isCoaching NOTIFY changed)
    // The node or block in hand, or -1.
    Q_PROPERTY(int picked READ picked NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)

public:
    static constexpr QLatin1String ownMode{"own"};
    // The fixed levels, with a proven par.
    static constexpr QLatin1String setMode{"set"};

    // NOLINTNEXTLINE(bugprone-virtual-near-miss): it is no misspelling of code()
    QString mode() const { return m_mode; }
    virtual int number() const = 0;
    int moves() const { return timeline().moves(); }
    LevelSet* levelSet() { return &m_set; }
    bool canUndo() const
    {
        return isReplaying() ? m_replayed > 0 : timeline().canTravel(-1, false);
    }
    bool canRedo() const
    {
        return isReplaying() ? m_replayed < solutionLength() : timeline().canTravel(1, false);
    }
    virtual bool isOver() const = 0;
    virtual int stars() const = 0;
    int totalStars() const override { return m_stars.total() + m_set.stars(); }
    int mapStars() const override { return m_set.stars(); }
    Q_INVOKABLE int starsOf(int level) const { return m_stars.of(QString::number(level)); }
    bool isHelped() const { return timeline().isHelped(); }
    bool isCoaching() const;
    int picked() const { return m_picked; }
    virtual QString message() const = 0;
    virtual QString refusal() const = 0;

    GameStatus status() const override;

    void resume() override;
    void enter() override;
    Q_INVOKABLE void openMode(const QString& mode);
    // What follows a puzzle that is over.
    Q_INVOKABLE virtual void openNext() = 0;
    void undo(bool held = false) override { travel(-1, held); }
    void redo(bool held = false) override { travel(1, held); }
    // Plays what is in hand, or else the hint in sight.
    Q_INVOKABLE virtual void confirm() = 0;
    // Puts back what is in hand. False if nothing is.
    Q_INVOKABLE virtual bool letGo() = 0;
    bool hasSolution() const { return solutionLength() > 0; }
    // Replays it apart from the real game, with undo and redo for its steps. It counts as help.
    Q_INVOKABLE void showSolution();
    // False if it was not showing.
    Q_INVOKABLE bool closeSolution();
    bool isReplaying() const { return m_replayed >= 0; }
    void skipCoach() override;
    void proceed() override;
    void tryAgain() override;
    bool back() override { return letGo() || closeSolution(); }
    void retranslate() override { publish(); }

signals:
    // The position in play is another one, so a gesture that is under way must end.
    void jumped();
    void refused();
    void cleared();

protected:
    // The game's name begins the names of its saves. The first mode and the set earn stars.
    PuzzleModel(QString game, QStringList modes, LevelSet::Source set, SaveFolder& saves,
                Settings& settings, QObject* parent);

    virtual const Timeline& timeline() const = 0;
    virtual Timeline& timeline() = 0;
    // Starts the first game of the mode in play.
    virtual void begin() = 0;
    // Drops the hint, the refusal and all else that belonged to the last position.
    virtual void forget() = 0;
    virtual void publish() = 0;
    // The most moves that earn three stars, or 0 if there are no stars.
    virtual int par() const { return 0; }
    virtual bool isParProven() const { return false; }
    // The moves of a shortest solution, or 0 if none is known.
    virtual int solutionLength() const { return 0; }
    // Puts the position after so many of them in play, as a scratch game. With -1 it takes that
    // away.
    virtual void stageSolution(int /*moves*/) {}
    // Shows the move that has led to the staged position.
    virtual void animateSolution(int /*moves*/) {}
    // Adds what is the game's own to the status.
    virtual void describe(GameStatus& /*status*/) const {}
    // The position in a sentence.
    virtual QString summary() const = 0;

    // Begins a puzzle in that mode. From a code, undo leads back to the game that was in sight.
    template <typename Position>
    void beginIn(const QString& mode, Session<Position>& session, const Position& opening)
    {
        using Undo = typename Session<Position>::Undo;
        watch(session);
        session.begin(m_game + '-' + mode, opening,
                      mode == ownMode   ? Undo::ToGameInSight
                      : mode == setMode ? Undo::FromAMap
                                        : Undo::InItsMode);
        followMode();
        afterJump();
    }

    bool takesMoves() const { return !isOver() && !isReplaying(); }
    // The level of the set that is in play, or 0.
    int setLevel() const { return m_mode == setMode ? number() : 0; }
    bool isTeaching() const { return m_set.teaches(setLevel()); }
    int numberInSet(const std::string& code) const { return m_set.numberOf(code); }
    void openNextInSet();
    // A hint was shown. It is free while the coach speaks, and in a level that teaches.
    void chargeForHint();
    // False if that mode has no game yet.
    bool turnTo(const QString& mode);
    // Call one of these when the position has changed: by a move, or in any other way.
    void afterMove();
    void afterJump();
    void setPicked(int picked) { m_picked = picked; }

private:
    void addResult(GameStatus& now) const;

    void followMode();
    void travel(int by, bool withinPuzzle);
    void replay(int moves);

    QString m_game;
    QStringList m_modes;
    Settings& m_settings;
    Bests m_stars;
    LevelSet m_set;
    QString m_mode;
    // How many moves of the solution are in sight, or -1.
    int m_replayed = -1;
    int m_picked = -1;
};
