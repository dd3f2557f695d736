#pragma once

#include "models/maze/maze_saves.h"
#include "storage/save_folder.h"

// The player's own boards, by name.
class MazeShelf : public QObject {
    Q_OBJECT
    Q_PROPERTY(QStringList names READ names NOTIFY changed)

public:
    explicit MazeShelf(SaveFolder& saves, QObject* parent = nullptr);

    // A name as it is kept: composed, and without stray spaces.
    Q_INVOKABLE static QString tidied(const QString& name);
    QStringList names() const;
    std::optional<maze::Board> board(const QString& name) const;

    // Replaces any board of that name. It gives what is wrong, or nothing.
    QString keep(const QString& name, const maze::Board& board);
    Q_INVOKABLE void remove(const QString& name);

signals:
    void changed();

private:
    using Changes = QMap<QString, std::optional<maze::Board>>;

    static maze_saves::Boards changedBy(const Changes& changes, maze_saves::Boards boards);
    void change(const QString& name, const std::optional<maze::Board>& board);

    SaveFolder& m_saves;
    maze_saves::Boards m_boards;
    // Only this window's changes are written, so another window's boards stay.
    Changes m_changes;
};
