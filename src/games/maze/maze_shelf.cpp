#include "games/maze/maze_shelf.h"

#include <QCollator>

MazeShelf::MazeShelf(SaveFolder& saves, QObject* parent) : QObject(parent), m_saves(saves)
{
    saves.declare(maze_saves::kinds());
    m_boards = saves.load(maze_saves::boardsName, maze_saves::boardsFrom).value_or(m_boards);
}

QString MazeShelf::tidied(const QString& name)
{
    return storage::tidiedName(name);
}

QStringList MazeShelf::names() const
{
    if (m_names.isEmpty() || m_sortedFor != QLocale()) {
        m_sortedFor = QLocale();
        m_names = m_boards.keys();
        std::sort(m_names.begin(), m_names.end(), QCollator());
    }
    return m_names;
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

void MazeShelf::change(const QString& name, const std::optional<maze::Board>& next)
{
    const auto apply = [name, next, seen = board(name)](maze_saves::Boards boards) {
        return storage::changedNamed(std::move(boards), name, seen, next);
    };
    m_saves.edit(maze_saves::boardsName, [apply, ours = m_boards](const QJsonObject& onDisk) {
        return maze_saves::toJson(apply(maze_saves::boardsFrom(onDisk).value_or(ours)));
    });
    m_boards = apply(m_boards);
    m_names.clear();
    emit changed();
}
