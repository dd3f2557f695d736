#pragma once

#include "games/yard/review.h"
#include "models/yard/yard_model.h"

#include <QAbstractListModel>

// Looks back over a solved yard, or replays its shortest solution. The rows are the moves in sight.
// It all happens on a scratch game, so the player can play on from anywhere and change no result.
class YardReview : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    // The yard is solved, its par is proven, and all of its moves are still known.
    Q_PROPERTY(bool possible READ isPossible NOTIFY changed)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    Q_PROPERTY(bool showsSolution READ showsSolution NOTIFY changed)
    // Whether there are moves of the player's to go back to.
    Q_PROPERTY(bool hasOwnMoves READ hasOwnMoves NOTIFY changed)
    // The row that is about to be played; -1 once the player has gone another way.
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(int firstMistake READ firstMistake NOTIFY changed)
    Q_PROPERTY(QString betterFrom READ betterFrom NOTIFY changed)
    Q_PROPERTY(QString betterTo READ betterTo NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)

public:
    enum Role : std::uint16_t {
        WagonRole = Qt::UserRole + 1,
        FromRole,
        ToRole,
        // As yard::ReviewedMove's, with -1 for unknown.
        CostRole,
    };

    explicit YardReview(YardModel& yard, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    bool isOpen() const { return m_yard.isPractising(); }
    bool isPossible() const;
    bool isThinking() const { return m_judging.isRunning(); }
    bool showsSolution() const { return m_showsSolution; }
    bool hasOwnMoves() const { return !m_ownMoves.empty(); }
    int current() const { return m_current; }
    int firstMistake() const;
    QString betterFrom() const;
    QString betterTo() const;
    QString message() const;

    // How many states the search from each position may take.
    void setBudget(std::uint64_t states) { m_states = states; }

    Q_INVOKABLE void showOwnMoves();
    Q_INVOKABLE void showSolution();
    // Shows the position before that row's move.
    Q_INVOKABLE void select(int row);
    Q_INVOKABLE void close() { m_yard.stopPractising(); }
    Q_INVOKABLE qreal progress() const { return m_judging.progress(); }

signals:
    void changed();

private:
    std::optional<yard::Move> better() const;
    QString summary() const;
    void setRows(std::vector<yard::ReviewedMove> rows);
    void follow();

    YardModel& m_yard;
    std::vector<yard::ReviewedMove> m_rows;
    std::vector<yard::ReviewedMove> m_ownMoves;
    bool m_showsSolution = false;
    // No position has been looked at yet, so nothing has been given away.
    bool m_overview = false;
    int m_current = -1;
    std::uint64_t m_states = core::Budget::standard;
    Job m_judging;
};
