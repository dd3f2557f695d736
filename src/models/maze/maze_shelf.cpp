#include "models/maze/maze_shelf.h"

#include <QCollator>

MazeShelf::MazeShelf(SaveFolder& saves, QObject* parent) : QObject(parent), m_saves(saves)
{
    m_boards = saves.load(maze_saves::boardsName, maze_saves::boardsFrom).value_or(m_boards);
}

QString MazeShelf::tidied(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).simplified();
}

QStringList MazeShelf::names() const
{
    QStringList names = m_boards.keys();
    std::sort(names.begin(), names.end(), QCollator());
    return names;
}

std::optional<maze::Board> MazeShelf::board(const QString& name) const
{
    return m_boards.contains(name) ? std::optional(m_boards[name]) : std::nullopt;
}

QString MazeShelf::keep(const QString& name, const maze::Board& board)
{
    const QString key = tidied(name);
    if (key.isEmpty() || key.size() > maze_saves::longestName) {
        return tr("A name must have 1 to %1 characters").arg(maze_saves::longestName);
    }
    if (!m_boards.contains(key) && m_boards.size() >= maze_saves::mostBoards) {
        return tr("The limit is %1 boards. Delete one first.").arg(maze_saves::mostBoards);
    }
    change(key, board);
    return {};
}

void MazeShelf::remove(const QString& name)
{
    change(name, std::nullopt);
}

maze_saves::Boards MazeShelf::changedBy(const Changes& changes, maze_saves::Boards boards)
{
    for (auto each = changes.begin(); each != changes.end(); ++each) {
        if (const std::optional<maze::Board>& board = each.value()) {
            boards[each.key()] = *board;
        } else {
            boards.remove(each.key());
        }
    }
    return boards;
}

void MazeShelf::change(const QString& name, const std::optional<maze::Board>& board)
{
    m_changes[name] = board;
    m_boards = changedBy(m_changes, m_boards);
    m_saves.merge(maze_saves::boardsName,
                  [changes = m_changes, ours = m_boards](const QJsonObject& onDisk) {
                      return maze_saves::toJson(
                          changedBy(changes, maze_saves::boardsFrom(onDisk).value_or(ours)));
                  });
    emit changed();
}
