#pragma once

#include "session/any_session.h"

#include <QAbstractListModel>
#include <QtQmlIntegration>

// Looks back over a solved puzzle, or replays its shortest solution. The rows are the moves in
// sight. It all happens on a scratch game, so the player can play on from anywhere and change no
// result. Review supplies what depends on the rules.
class MoveReview : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    // A solution is being replayed, and not judged.
    Q_PROPERTY(bool showsSolution READ showsSolution NOTIFY changed)
    // Whether there are moves of the player's to go back to.
    Q_PROPERTY(bool hasOwnMoves READ hasOwnMoves NOTIFY changed)
    // The row that is about to be played; -1 once the player has gone another way.
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(int firstMistake READ firstMistake NOTIFY changed)
    Q_PROPERTY(bool showsBetter READ showsBetter NOTIFY changed)

public:
    // The cost is as in core::Verdict, with -1 for unknown. The rest are as in Label.
    enum Role : std::uint16_t {
        CostRole = Qt::UserRole,
        WagonsRole,
        TrackRole,
        FetchesRole,
        SentenceRole
    };

    enum class Shown : quint8 { OwnMoves, Shortest, BestFound, OwnBest, Pasted };

    struct Label {
        // Those that move; none if the engine runs round.
        QStringList wagons{};
        QString track{};
        // They come from that track, and do not go to it.
        bool fetches = false;
        QString sentence{};
    };

    MoveReview(AnySession& session, QObject* parent) : QAbstractListModel(parent), m_play(session)
    {
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    bool isOpen() const { return m_play.isPractising(); }
    // The puzzle is solved, its par is proven, and all of its moves are still known.
    virtual bool isPossible() const = 0;
    virtual bool hasSolution() const = 0;
    virtual bool hasOwnMoves() const = 0;
    bool isThinking() const { return m_judging.isRunning(); }
    double progress() const { return m_judging.progress(); }
    bool showsSolution() const { return m_shows != Shown::OwnMoves; }
    int current() const { return m_current; }
    int firstMistake() const;
    bool showsBetter() const { return !m_overview && m_costs.value(m_current) > 0; }
    QString message() const;
    // Why the better move is better, if a plain fact says so.
    virtual QString reason() const = 0;

    Q_INVOKABLE virtual void showOwnMoves() = 0;
    // To see it is to take help.
    Q_INVOKABLE virtual void showSolution() = 0;
    // The real game's moves as a solution's code. It is empty unless all are known, and win.
    virtual QString ownCode() const = 0;
    // What the solution in that code counts, or 0 if it does not solve the puzzle in sight.
    virtual int countOf(const QString& code) const = 0;
    // `as` is OwnBest or Pasted, which is help.
    virtual void showCode(const QString& code, Shown as) = 0;
    // Shows the position before that row's move.
    Q_INVOKABLE void select(int row);
    Q_INVOKABLE void close() { m_play.stopPractising(); }

signals:
    void changed();
    void solutionShown();
    // The verdicts have come in.
    void judged();

protected:
    // Sets up a scratch game of the rows, with the first `cursor` of them played.
    virtual void practise(int cursor) = 0;
    virtual Label labelOf(int row) const = 0;
    // Names the move that would have been better, in the position in sight.
    virtual QString advice() const = 0;

    // A cost for each row.
    void showRows(const QList<int>& costs);
    // The scratch game has so many moves, and they are the first rows or not.
    void followPractice(int played, bool onLine);

    Shown m_shows = Shown::OwnMoves;
    // No position has been looked at yet, so nothing has been given away.
    bool m_overview = false;
    Task m_judging;

private:
    QString summary() const;

    AnySession& m_play;
    QList<int> m_costs;
    int m_played = 0;
    int m_current = -1;
};
