#pragma once

#include "games/maze/rules/rules.h"

#include <QAbstractListModel>
#include <QtQmlIntegration/qqmlintegration.h>

// What a board looks like at one moment.
struct MazeScene {
    maze::Board board{};
    // Which of its arrows are the player's.
    maze::Arrows own{};
    // For each square, a bit for each of the maze::directions in which the trail leaves it.
    std::vector<int> trail{};
};

// A board's squares, row by row. Only a new size resets it.
class SquareModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int columns READ columns NOTIFY changed)
    Q_PROPERTY(int rows READ rows NOTIFY changed)
    Q_PROPERTY(int start READ start NOTIFY changed)

public:
    enum Role : std::uint16_t {
        KindRole = Qt::UserRole,
        OwnRole,
        TrailRole,
        // The letter of the open edge on that side, if there is one.
        LeftGateRole,
        RightGateRole,
        TitleRole,
        DescriptionRole,
    };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int columns() const { return m_columns; }
    int rows() const { return rowCount() / m_columns; }
    int start() const { return m_start; }
    // The kind of the player's arrow there, or 0.
    Q_INVOKABLE int ownArrowAt(int square) const;

    void show(const MazeScene& scene);
    void retranslate();

signals:
    void changed();

private:
    struct Cell {
        maze::Square kind = maze::Square::Empty;
        bool own = false;
        bool start = false;
        int trail = 0;
        QString leftGate{};
        QString rightGate{};

        bool operator==(const Cell&) const = default;
    };

    static QList<Cell> cellsOf(const MazeScene& scene);
    QString describe(int square) const;

    QList<Cell> m_cells;
    int m_columns = 1;
    int m_start = 0;
};
