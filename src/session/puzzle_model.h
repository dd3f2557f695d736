#pragma once

#include "session/game_model.h"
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

    // NOLINTNEXTLINE(bugprone-virtual-near-miss): it is no misspelling of code()
    QString mode() const { return m_mode; }
    virtual int number() const = 0;
    int moves() const { return timeline().moves(); }
    bool canUndo() const { return timeline().canTravel(-1, false); }
    bool canRedo() const { return timeline().canTravel(1, false); }
    virtual bool isOver() const = 0;
    virtual int stars() const = 0;
    int totalStars() const override { return m_stars.total(); }
    Q_INVOKABLE int starsOf(int level) const { return m_stars.of(QString::number(level)); }
    bool isHelped() const { return timeline().isHelped(); }
    bool isCoaching() const;
    int picked() const { return m_picked; }
    virtual QString message() const = 0;
    virtual QString refusal() const = 0;

    GameStatus status() const override;

    void resume() override;
    Q_INVOKABLE void openMode(const QString& mode);
    // What follows a puzzle that is over.
    Q_INVOKABLE virtual void openNext() = 0;
    void undo(bool held = false) override { travel(-1, held); }
    void redo(bool held = false) override { travel(1, held); }
    // Plays what is in hand, or else the hint in sight.
    Q_INVOKABLE virtual void confirm() = 0;
    // Puts back what is in hand. False if nothing is.
    Q_INVOKABLE virtual bool letGo() = 0;
    void skipCoach() override;
    void proceed() override;
    void tryAgain() override;
    bool back() override { return letGo(); }
    void retranslate() override { publish(); }

signals:
    // The position in play is another one, so a gesture that is under way must end.
    void jumped();
    void refused();
    void cleared();

protected:
    // The game's name begins the names of its saves. The first mode has the levels that earn stars.
    PuzzleModel(QString game, QStringList modes, SaveFolder& saves, Settings& settings,
                QObject* parent);

    virtual const Timeline& timeline() const = 0;
    virtual Timeline& timeline() = 0;
    // Starts the first game of the mode in play.
    virtual void begin() = 0;
    // Drops the hint, the refusal and all else that belonged to the last position.
    virtual void forget() = 0;
    virtual void publish() = 0;
    // The most moves that earn three stars, or 0 if there are no stars.
    virtual int par() const { return 0; }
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
                      mode == ownMode ? Undo::ToGameInSight : Undo::InItsMode);
        followMode();
        afterJump();
    }

    // A hint was shown. It is free while the coach speaks.
    void chargeForHint();
    // False if that mode has no game yet.
    bool turnTo(const QString& mode);
    // Call one of these when the position has changed: by a move, or in any other way.
    void afterMove();
    void afterJump();
    void setPicked(int picked) { m_picked = picked; }

private:
    void followMode();
    void travel(int by, bool withinPuzzle);

    QString m_game;
    QStringList m_modes;
    Settings& m_settings;
    Bests m_stars;
    QString m_mode;
    int m_picked = -1;
};
