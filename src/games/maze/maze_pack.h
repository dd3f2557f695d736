#pragma once

#include "games/maze/maze_library.h"
#include "games/maze/rules/pack.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// The boards of every list that held several, the latest list first.
class MazePack : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    MazePack(MazeLibrary& library, SaveFolder& saves, QObject* parent);

    int count() const { return static_cast<int>(m_boards.size()); }
    // These take an index from 0.
    const maze::Board& boardAt(int index) const { return m_boards.at(index).board; }
    Q_INVOKABLE QString titleAt(int index) const;
    Q_INVOKABLE void play(int index);
    // -1 if that board is not in the pack.
    int indexOf(const maze::Board& board) const;

    // It gives what is wrong, or nothing.
    QString add(const maze::Pack& boards);

signals:
    void changed();

private:
    MazeLibrary& m_library;
    SaveFolder& m_saves;
    maze::Pack m_boards;
};
