#pragma once

#include "games/maze/maze_saves.h"
#include "storage/save_folder.h"

#include <QLocale>
#include <QtQmlIntegration/qqmlintegration.h>

// The player's own boards, by name.
class MazeShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    explicit MazeShelf(SaveFolder& saves, QObject* parent = nullptr);

    // A name as it is kept: composed, and without stray spaces.
    Q_INVOKABLE static QString tidied(const QString& name);
    QStringList names() const;
    int count() const { return static_cast<int>(m_boards.size()); }
    Q_INVOKABLE QString nameAt(int index) const { return names().value(index); }
    Q_INVOKABLE bool has(const QString& name) const { return m_boards.contains(name); }
    std::optional<maze::Board> board(const QString& name) const;

    // Replaces any board of that name. It gives what is wrong, or nothing.
    QString keep(const QString& name, const maze::Board& board);
    Q_INVOKABLE void remove(const QString& name);

signals:
    void changed();

private:
    void change(const QString& name, const std::optional<maze::Board>& next);

    SaveFolder& m_saves;
    maze_saves::Boards m_boards;
    // In the order of the player's language. Empty until it is wanted.
    mutable QStringList m_names;
    mutable QLocale m_sortedFor;
};
