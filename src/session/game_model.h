#pragma once

#include "audio/synthesis.h"
#include "session/daily_calendar.h"
#include "session/game_status.h"
#include "session/timeline.h"

// A game as the shell knows it: one status to show, and the commands that every game has. Emit
// `changed` whenever the status may differ.
class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(GameStatusView* status READ statusView CONSTANT)
    Q_PROPERTY(int mapStars READ mapStars NOTIFY changed)
    // Of the puzzle in sight.
    Q_PROPERTY(QString code READ shareCode NOTIFY changed)

public:
    // What the board of one of the game's shortcuts says in the station.
    struct Sign {
        QString headline{};
        QString standing{};
        int stars = 0;
    };

    using QObject::QObject;

    virtual GameStatus status() const = 0;
    GameStatusView* statusView();
    virtual int totalStars() const = 0;
    // Those that its level map shows.
    virtual int mapStars() const = 0;
    virtual QString code() const = 0;
    // What the player copies. It comes through a chat whole, and may hold the puzzle's name.
    virtual QString shareCode() const { return code(); }
    virtual Sign signOf(const QString& /*shortcut*/) const { return {}; }
    // Null unless the game has a daily puzzle.
    virtual DailyCalendar* calendar() { return nullptr; }

    // Goes on from where the player left off, unless a puzzle is in play or on its way.
    virtual void resume() = 0;
    // What the shell calls to show the game: resume(), but a newcomer starts on its fixed levels.
    virtual void enter() { resume(); }
    // For --seed and --level. At least one is given.
    virtual void launch(std::optional<std::uint64_t> /*seed*/, std::optional<int> /*level*/) {}
    virtual void takeShortcut(const QString& /*shortcut*/) {}
    // Plays a code of this game's. It gives what is wrong, or nothing.
    Q_INVOKABLE virtual QString openText(const QString& text) = 0;
    // Has every text read again, after a change of language.
    virtual void retranslate() = 0;

    // A key that is held down stays within the puzzle.
    Q_INVOKABLE virtual void undo(bool held) = 0;
    Q_INVOKABLE virtual void redo(bool held) = 0;
    Q_INVOKABLE virtual void restart() = 0;
    // The shell has told the player the price.
    Q_INVOKABLE virtual void askHint() = 0;
    Q_INVOKABLE virtual void skipCoach() {}
    // Return, or the result card's main button.
    Q_INVOKABLE virtual void proceed() = 0;
    Q_INVOKABLE virtual void tryAgain() { restart(); }
    Q_INVOKABLE virtual void openReview() {}
    // Takes back the newest thing that is in the way, such as a search. False if nothing is.
    Q_INVOKABLE virtual bool back() = 0;
    // The result card has lit that star, from 1 to 3.
    Q_INVOKABLE void soundStar(int star);
    // How far the background work is, from 0 to 1.
    Q_INVOKABLE virtual double progress() const { return 0; }

signals:
    void changed();
    // For a screen reader.
    void said(const QString& sentence);
    void sounded(audio::Sound sound);
    // A game that was under way has given way to another. Undo brings it back.
    void replaced();
    void pageWanted(const QString& name);

protected:
    // The three figures that every game begins with.
    static GameFigure levelFigure(const QString& value, const QString& label = tr("Level"));
    static GameFigure movesFigure(int moves, bool helped, const QString& label = tr("Moves"));
    // The most moves that earn three stars.
    static GameFigure parFigure(const QString& value, bool proven = false);
    static GameFigure targetFigure(int moves);
    static GameFigure streakFigure(int days);
    static QString priceInStars();
    // The first that is not empty.
    static QString firstOf(const QStringList& texts);
    // Those that are not empty, a line each.
    static QString linesOf(QStringList texts);
    // Gives the card the stars of the best try, if those are more.
    static void keepEarned(GameStatus& status, const Finish& best);

    // Has `replaced` follow that session, once its new puzzle is in sight.
    void watch(Timeline& session);
    // Emits `sounded` whenever that signal is.
    template <typename Sender, typename Signal>
    void soundOn(Sender* sender, Signal signal, audio::Sound sound)
    {
        connect(sender, signal, this, [this, sound] { emit sounded(sound); });
    }

private:
    GameStatusView* m_view = nullptr;
};
