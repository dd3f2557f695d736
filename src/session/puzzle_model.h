#pragma once

#include "session/game_model.h"

// A GameModel for a game of fixed levels and other modes, with one thing in hand.
class PuzzleModel : public GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString mode READ mode NOTIFY changed)
    // Of the level in play in any mode, or 0 if it has none.
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(bool over READ isDecided NOTIFY changed)
    // The node or block in hand, or -1.
    Q_PROPERTY(int picked READ picked NOTIFY changed)

public:
    static constexpr QLatin1String ownMode{"own"};
    // The fixed levels, with a proven par.
    static constexpr QLatin1String setMode{"set"};

    // The game's name begins the names of its saves, and these two list those that it always has.
    template <core::Rules R>
    static SaveKinds savesOf(const QString& game, GameInfo::Words title,
                             const PuzzleSaves<R>& format)
    {
        const auto stars = part(title, [] { return tr("Stars"); });
        return {format.kind(game + "-set").titled(part(title, [] { return tr("Puzzles"); })),
                format.kind(game + "-own").titled(part(title, [] { return tr("Codes"); })),
                Bests::stars.kind(game + "-set-stars").titled(stars),
                Bests::stars.kind(game + "-records").titled(stars),
                OwnBests::kind(game),
                PuzzleLog::kind(game + "-log").titled(part(title, [] { return tr("Help"); }))};
    }
    static StarLedger::Books booksOf(const QString& game)
    {
        return {{{game + "-set-stars"}, {game + "-records"}}};
    }
    static std::function<QString()> part(GameInfo::Words game, GameInfo::Words save);

    // NOLINTNEXTLINE(bugprone-virtual-near-miss): it is no misspelling of code()
    QString mode() const { return session().mode().mid(m_game.size() + 1); }
    virtual int number() const = 0;
    // It is won or lost, though the card may not be due yet.
    bool isDecided() const { return standing().isOver(); }
    int picked() const { return m_picked; }
    // Of a level of the starred mode.
    Q_INVOKABLE int starsOf(int level) const;

    Q_INVOKABLE void openMode(const QString& mode);
    void restart() override;

signals:
    // The position in play is another one, so a gesture that is under way must end.
    void jumped();

protected:
    struct Modes {
        // It has numbered levels that earn stars, as the fixed ones do.
        QString starred;
        // The one way to play on and on.
        QString endless;
        // No button begins a game in these, but flags and old saves have them.
        QStringList others;
    };

    PuzzleModel(const GameInfo& info, const QString& game, Modes modes, LevelSet::Source levels,
                SaveFolder& saves, Settings& settings);

    virtual void beginEndless() = 0;
    // The position in a sentence.
    virtual QString summary() const = 0;

    void resume() override;
    void describe(GameStatus& status) const override;
    void recordWin(int stars) override;
    std::optional<Shelved> leftOver() const override;
    bool isFirstPuzzle() const override { return earnsStars() && number() == 1; }

    // Begins a puzzle in that mode. From a code, undo leads back to the game that was in sight.
    template <core::Rules R>
    void beginIn(const QString& mode, Session<R>& session, const R::Position& opening)
    {
        session.begin(m_game + '-' + mode, opening,
                      mode == ownMode   ? WayBack::ToGameInSight
                      : mode == setMode ? WayBack::FromAMap
                                        : WayBack::InItsMode);
    }
    bool takesMoves() const { return session().isPlaying() && !session().isPractising(); }
    bool earnsStars() const { return mode() == m_modes.starred || mode() == setMode; }
    void setPicked(int picked) { m_picked = picked; }
    // Call it last, when a step has been shown.
    void settle(core::StepKind kind);

private:
    QString m_game;
    Modes m_modes;
    int m_picked = -1;
};
