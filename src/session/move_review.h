#pragma once

#include "core/line.h"
#include "session/task.h"

#include <QAbstractListModel>
#include <QtQmlIntegration/qqmlintegration.h>

// Looks back over a solved puzzle, or replays its shortest solution. The rows are the moves in
// sight. It all happens on a scratch game, so the player can play on from anywhere and change no
// result.
class MoveReview : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    // The puzzle is solved, its par is proven, and all of its moves are still known.
    Q_PROPERTY(bool possible READ isPossible NOTIFY changed)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    Q_PROPERTY(bool showsSolution READ showsSolution NOTIFY changed)
    // Whether there are moves of the player's to go back to.
    Q_PROPERTY(bool hasOwnMoves READ hasOwnMoves NOTIFY changed)
    // The row that is about to be played; -1 once the player has gone another way.
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(int firstMistake READ firstMistake NOTIFY changed)
    Q_PROPERTY(bool showsBetter READ showsBetter NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    // The title of a lesson that fits the mistake in sight, or empty.
    Q_PROPERTY(QString lesson READ lesson NOTIFY changed)

public:
    // As core::Verdict's cost, with -1 for unknown.
    static constexpr int costRole = Qt::UserRole + 4;
    // The move as the board shows it, and in a sentence.
    static constexpr int wagonsRole = Qt::UserRole + 5;
    static constexpr int sentenceRole = Qt::UserRole + 6;
    static constexpr int trackRole = Qt::UserRole + 7;
    static constexpr int fetchesRole = Qt::UserRole + 8;

    MoveReview(std::uint64_t states, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    virtual bool isOpen() const = 0;
    virtual bool isPossible() const = 0;
    bool isThinking() const { return m_judging.isRunning(); }
    bool showsSolution() const { return m_showsSolution; }
    bool hasOwnMoves() const { return !m_own.moves.empty(); }
    int current() const { return m_current; }
    int firstMistake() const;
    bool showsBetter() const { return better().has_value(); }
    QString message() const;
    // Why the better move is better, if a plain fact says so.
    QString reason() const;
    virtual QString lesson() const { return {}; }

    // How many states the search from each position may take.
    void setBudget(std::uint64_t states) { m_states = states; }

    Q_INVOKABLE void showOwnMoves();
    Q_INVOKABLE void showSolution();
    // Shows the position before that row's move.
    Q_INVOKABLE void select(int row);
    Q_INVOKABLE virtual void close() = 0;
    Q_INVOKABLE virtual void takeLesson() {}
    Q_INVOKABLE qreal progress() const { return m_judging.progress(); }

signals:
    void changed();

protected:
    // Each game numbers its moves in its own way.
    using Moves = std::vector<int>;
    using Verdicts = std::vector<core::Verdict<int>>;
    using Judge = std::function<Verdicts(const core::Budget&)>;

    struct Label {
        // Those that move; none if the engine runs round.
        QStringList wagons{};
        QString track{};
        // They come from that track, and do not go to it.
        bool fetches = false;
    };

    // From the puzzle's start: in the real game, and in the scratch game.
    virtual Moves ownMoves() const = 0;
    virtual Moves practisedMoves() const = 0;
    // Empty while none is known.
    virtual core::Line<int> solution() const = 0;
    // Of the position in sight.
    virtual bool isSolved() const = 0;
    // The work of core::judge, for another thread.
    virtual Judge judgeOf(const Moves& moves) const = 0;
    // Sets up a scratch game of these moves, with the first `cursor` played.
    virtual void practise(const Moves& moves, int cursor) = 0;
    virtual void markHelpSeen() = 0;
    virtual Label labelOf(int row) const = 0;
    virtual QString sentenceOf(int row) const = 0;
    // What says that this move would have been better, in the position in sight.
    virtual QString adviceFor(int move) const = 0;
    virtual QString reasonFor(const core::Verdict<int>& mistake) const = 0;

    const Moves& shownMoves() const { return m_shown.moves; }
    // Null unless a better move is in sight.
    const core::Verdict<int>* mistake() const;
    std::optional<int> better() const;
    // Call it after each step of the game.
    void follow();

private:
    struct Rows {
        Moves moves;
        Verdicts verdicts;
    };

    static Rows unjudged(const Moves& moves);
    QString summary() const;
    void show(Rows rows);

    Rows m_shown;
    Rows m_own;
    bool m_showsSolution = false;
    // No position has been looked at yet, so nothing has been given away.
    bool m_overview = false;
    int m_current = -1;
    std::uint64_t m_states;
    Task m_judging;
};
