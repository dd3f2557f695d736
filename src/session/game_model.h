#pragma once

#include "audio/synthesis.h"
#include "session/daily_calendar.h"
#include "session/game_info.h"
#include "session/hints.h"
#include "session/level_set.h"
#include "session/own_bests.h"
#include "session/review.h"

// A game as the shell knows it: one status to show, and the commands that every game has. It runs
// hints, the review, stars, fixed levels and dailies. A game adds its own words and its picture.
class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(GameStatusView* status READ statusView CONSTANT)
    Q_PROPERTY(MoveReview* review READ review CONSTANT)
    // Each is null in a game that has none.
    Q_PROPERTY(DailyCalendar* daily READ daily CONSTANT)
    Q_PROPERTY(LevelSet* levelSet READ levelSet CONSTANT)
    // These are of the puzzle in sight.
    Q_PROPERTY(QString code READ shareCode NOTIFY changed)
    Q_PROPERTY(bool hasSolution READ hasSolution NOTIFY changed)
    Q_PROPERTY(bool solutionCosts READ solutionCosts NOTIFY changed)
    Q_PROPERTY(int par READ par NOTIFY changed)
    // The player's fewest moves, or 0; and the code of the puzzle with those moves, if they are
    // known.
    Q_PROPERTY(int best READ best NOTIFY changed)
    Q_PROPERTY(QString bestCode READ bestCode NOTIFY changed)
    // The moves of a solution that came with the puzzle's code: 0 for none, and -1 if it is no
    // solution.
    Q_PROPERTY(int pasted READ pasted NOTIFY changed)

public:
    GameStatus status() const;
    GameStatusView* statusView();
    core::Standing standing() const { return m_play->standing(); }
    MoveReview* review() const { return m_moves; }
    DailyCalendar* daily() const { return m_daily; }
    LevelSet* levelSet() const { return m_levels; }
    StarLedger& ledger() { return m_ledger; }
    const StarLedger& ledger() const { return m_ledger; }
    virtual QString code() const { return m_play->code(); }
    // What the player copies. It comes through a chat whole, and may hold the puzzle's name.
    virtual QString shareCode() const { return code(); }
    bool hasSolution() const { return m_moves->hasSolution(); }
    bool solutionCosts() const;
    int par() const { return standing().par; }
    int best() const;
    QString bestCode() const;
    int pasted() const;
    bool isCoaching() const;
    bool isLookingForAHint() const { return m_help->isThinking(); }

    // Shows the game as it was left, unless a puzzle is in play or on its way.
    virtual void enter();
    // For --seed and --level. At least one is given.
    virtual void launch(std::optional<std::uint64_t> seed, std::optional<int> level) = 0;
    // Plays a code of this game's. It gives what is wrong, or nothing.
    virtual QString openText(const QString& text) = 0;
    // A solution's code came with the text that was last opened. It is offered once that puzzle is
    // in sight.
    void offerSolution(const QString& code);
    // Has every text read again, after a change of language.
    virtual void retranslate() { publish(); }

    // A key that is held down stays within the puzzle.
    Q_INVOKABLE void undo(bool held = false) { travel(-1, held); }
    Q_INVOKABLE void redo(bool held = false) { travel(1, held); }
    Q_INVOKABLE virtual void restart() { m_play->restart(); }
    // The shell has told the player the price.
    Q_INVOKABLE virtual void askHint();
    Q_INVOKABLE void goBackToPar() { m_help->goBackToPar(); }
    Q_INVOKABLE void showBest();
    Q_INVOKABLE void showPasted() { m_moves->showCode(m_pasted, MoveReview::Shown::Pasted); }
    Q_INVOKABLE void skipCoach();
    // Return, or the result card's main button.
    Q_INVOKABLE virtual void proceed();
    Q_INVOKABLE virtual void tryAgain() { restart(); }
    // Takes back the newest thing that is in the way, such as a search. False if nothing is.
    Q_INVOKABLE virtual bool back();
    // Puts back what is in hand. False if nothing is.
    Q_INVOKABLE virtual bool letGo() { return false; }
    // Goes on with a game that was begun in a way to play that is not on offer.
    Q_INVOKABLE void openLeftOver();
    Q_INVOKABLE bool hasLeftOver() const { return leftOver().has_value(); }
    // The result card has lit that star, from 1 to 3.
    Q_INVOKABLE void soundStar(int star);
    // How far the background work is, from 0 to 1.
    Q_INVOKABLE virtual double progress() const;

signals:
    void changed();
    // For a screen reader.
    void said(const QString& sentence);
    void sounded(audio::Sound sound);
    // A game that was under way has given way to another. Undo brings it back.
    void replaced();
    void pageWanted(const QString& name);

protected:
    // The game keeps its settings in that group.
    GameModel(const GameInfo& info, QString group, SaveFolder& saves, Settings& settings);

    // Every step of the session comes here, and is followed in this order. `show` brings the game's
    // picture up to date.
    template <core::Rules R, typename Show>
    void attach(Session<R>& session, Hints<R>& hints, Review<R>& review, Show show)
    {
        adopt(session, hints, review);
        session.onStep = [this, &hints, &review, show](const R::Step& step) {
            m_holdsNews = true;
            hints.follow(step);
            review.follow();
            keepScore(step.wins);
            show(step);
            m_holdsNews = false;
            publish();
        };
    }
    void offerLevels(LevelSet::Source source, const QString& starsSave);
    void offerDailies(DailyCalendar::Source source);

    // Opens the game that was left, or else the first. No puzzle is in play.
    virtual void resume() = 0;
    // What follows a puzzle that is over, unless it is a daily or a fixed level that is won.
    virtual void openNext() = 0;
    // Return, while the puzzle is in play and no hint shows a move.
    virtual void confirm() {}
    // Something is on its way, which Return puts down before it follows any hint.
    virtual bool isCarrying() const { return false; }
    virtual void playHint() { m_help->playMove(); }
    // The mode and key of a game for openLeftOver.
    using Shelved = std::pair<QString, std::string>;
    virtual std::optional<Shelved> leftOver() const { return std::nullopt; }
    // Adds the game's own words and figures. The message is a hint's or the review's, if there is
    // one.
    virtual void describe(GameStatus& status) const = 0;
    // The two halves of a hint. The idea gives no move away.
    virtual QString ideaWords() const = 0;
    virtual QString moveWords() const = 0;
    // Why the move that has just lost par in a lesson was wrong, if that can be said.
    virtual QString mistakeWords() const { return {}; }
    // The code by which OwnBests knows the puzzle in play, or nothing if that is no fixed one.
    virtual std::string fixedCode() const
    {
        return level() > 0 ? m_levels->codeOf(level()) : std::string();
    }
    // The real game has been won. A fixed level's stars are recorded already.
    virtual void recordWin(int /*stars*/) {}
    // Brings up to date what shows a hint or the review, before `changed`.
    virtual void refresh() {}
    virtual void travel(int by, bool held) { m_play->travel(by, held); }
    // Hints are free in the puzzle that is coached, and in one that teaches.
    virtual bool isFirstPuzzle() const { return false; }
    virtual bool isTeaching() const { return level() > 0 && m_levels->teaches(level()); }
    // The result card is due.
    virtual bool isOver() const { return standing().isOver(); }
    virtual QString outcomeOf(const core::Standing& standing) const;
    // What the player stands to lose by help, or nothing.
    virtual QString priceOfHelp() const;

    AnySession& session() const { return *m_play; }
    Settings& settings() const { return m_settings; }
    // The fixed level in play, or 0.
    int level() const { return m_levels != nullptr ? m_levels->current() : 0; }
    OwnBests& bests() { return m_bests; }
    // During a step it does nothing, since the step ends with it.
    void publish();

    static QString windowTitle(const QString& puzzle);
    static GameFigure levelFigure(const QString& value)
    {
        return GameFigure::level(value, tr("Level"));
    }
    // The first that is not empty.
    static QString firstOf(const QStringList& texts);
    // Those that are not empty, a line each.
    static QString linesOf(QStringList texts);

    // Emits `sounded` whenever that signal is.
    template <typename Sender, typename Signal>
    void soundOn(Sender* sender, Signal signal, audio::Sound sound)
    {
        connect(sender, signal, this, [this, sound] { emit sounded(sound); });
    }

private:
    void adopt(AnySession& session, AnyHints& hints, MoveReview& review);
    void keepScore(bool wins);
    bool showsCard() const;
    QString hintWords() const;

    GameInfo::Words m_title;
    QString m_group;
    Settings& m_settings;
    StarLedger m_ledger;
    OwnBests m_bests;
    // A pasted solution, and the code of its puzzle once that is in sight.
    QString m_pasted;
    QString m_pastedFor;
    AnySession* m_play = nullptr;
    AnyHints* m_help = nullptr;
    MoveReview* m_moves = nullptr;
    LevelSet* m_levels = nullptr;
    DailyCalendar* m_daily = nullptr;
    GameStatusView* m_view = nullptr;
    bool m_holdsNews = false;
};
