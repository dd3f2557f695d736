#pragma once

#include "session/row_model.h"

// A number in the status bar, under its label.
struct GameFigure {
    enum class Tone : std::uint8_t { Plain, Brass, Good, Bad };

    // It is not translated.
    QString name;
    QString label;
    QString value;
    Tone tone = Tone::Plain;
    // A small sign beside the value, and what it means.
    QString glyph{};
    QString remark{};
    // What a tap on it says.
    QString explanation{};

    // The first figure, which says what is being played.
    static GameFigure level(const QString& value, const QString& label)
    {
        return {"level", label, value, Tone::Brass};
    }

    bool operator==(const GameFigure&) const = default;
};

// All that the shell shows of a game, in the player's language.
struct GameStatus {
    QString windowTitle{};
    QList<GameFigure> figures{};

    bool canUndo = false;
    bool canRedo = false;
    bool canRestart = false;
    bool canHint = false;
    // What the next hint would cost. Empty if it is free, or already paid for.
    QString hintPrice{};
    // Par is lost, and GameModel::goBackToPar is on offer.
    bool canGoBack = false;
    // Undo and redo step through a replay.
    bool replaying = false;

    QString message{};
    // Why the last input did nothing. It takes the message's place.
    QString refusal{};
    // What a screen reader should hear of the message.
    QString spoken{};
    bool coaching = false;
    // The message is a lesson's own sentence, which no notice may take the place of.
    bool teaching = false;
    // A button in the message's place, for GameModel::proceed.
    QString offer{};
    // Background work that the player waits for, and work that they need not wait for.
    QString waitingFor{};
    QString workingOn{};

    // The result card is due. The rest is its content; a button without a text is left out.
    bool over = false;
    int stars = 0;
    QString heading{};
    QString outcome{};
    // What would earn one more star.
    QString nextStar{};
    // It changes with the clock, so a screen reader is not told of each change.
    QString countdown{};
    QString reviewText{};
    QString againText{};
    QString nextText{};
    // A result to copy.
    QString share{};

    GameFigure& figure(const QString& name)
    {
        return *std::ranges::find(figures, name, &GameFigure::name);
    }

    bool operator==(const GameStatus&) const = default;
};

// A GameStatus for QML. It notifies only when the status differs.
class GameStatusView : public QObject, public GameStatus {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Roles: as GameFigure's members.
    Q_PROPERTY(RowModel* figures MEMBER m_figures CONSTANT)
    Q_PROPERTY(QString windowTitle MEMBER windowTitle NOTIFY changed)
    Q_PROPERTY(bool canUndo MEMBER canUndo NOTIFY buttonsChanged)
    Q_PROPERTY(bool canRedo MEMBER canRedo NOTIFY buttonsChanged)
    Q_PROPERTY(bool canRestart MEMBER canRestart NOTIFY buttonsChanged)
    Q_PROPERTY(bool canHint MEMBER canHint NOTIFY buttonsChanged)
    Q_PROPERTY(QString hintPrice MEMBER hintPrice NOTIFY buttonsChanged)
    Q_PROPERTY(bool canGoBack MEMBER canGoBack NOTIFY changed)
    Q_PROPERTY(bool replaying MEMBER replaying NOTIFY changed)
    Q_PROPERTY(QString message MEMBER message NOTIFY wordsChanged)
    Q_PROPERTY(QString refusal MEMBER refusal NOTIFY wordsChanged)
    Q_PROPERTY(QString spoken MEMBER spoken NOTIFY wordsChanged)
    Q_PROPERTY(bool coaching MEMBER coaching NOTIFY changed)
    Q_PROPERTY(bool teaching MEMBER teaching NOTIFY changed)
    Q_PROPERTY(QString offer MEMBER offer NOTIFY changed)
    Q_PROPERTY(QString waitingFor MEMBER waitingFor NOTIFY changed)
    Q_PROPERTY(QString workingOn MEMBER workingOn NOTIFY changed)
    Q_PROPERTY(bool over MEMBER over NOTIFY changed)
    Q_PROPERTY(int stars MEMBER stars NOTIFY changed)
    Q_PROPERTY(QString heading MEMBER heading NOTIFY changed)
    Q_PROPERTY(QString outcome MEMBER outcome NOTIFY changed)
    Q_PROPERTY(QString nextStar MEMBER nextStar NOTIFY changed)
    Q_PROPERTY(QString countdown MEMBER countdown NOTIFY changed)
    Q_PROPERTY(QString reviewText MEMBER reviewText NOTIFY changed)
    Q_PROPERTY(QString againText MEMBER againText NOTIFY changed)
    Q_PROPERTY(QString nextText MEMBER nextText NOTIFY changed)
    Q_PROPERTY(QString share MEMBER share NOTIFY changed)

public:
    explicit GameStatusView(QObject* parent);

    void show(const GameStatus& status);

signals:
    // Most moves change only the figures and these, so the rest is left alone.
    void wordsChanged();
    void buttonsChanged();
    void changed();

private:
    void showFigures();

    RowModel* m_figures;
};
