#include "games/maze/maze_pack.h"

MazePack::MazePack(MazeLibrary& library, SaveFolder& saves, QObject* parent)
    : QObject(parent), m_library(library), m_saves(saves),
      m_boards(saves.read(maze_saves::packName, maze_saves::packFrom).value_or(maze::Pack()))
{
}

QString MazePack::titleAt(int index) const
{
    const maze::Origin origin = MazeLibrary::originOf(m_boards.at(index));
    return origin == maze::Origin() ? tr("Board %1").arg(index + 1) : MazeModel::titleOf(origin);
}

void MazePack::play(int index)
{
    m_library.play({boardAt(index), titleAt(index).toStdString()});
}

int MazePack::indexOf(const maze::Board& board) const
{
    const auto found = std::ranges::find(m_boards, board, &maze::NamedBoard::board);
    return found == m_boards.end() ? -1 : static_cast<int>(found - m_boards.begin());
}

QString MazePack::add(const maze::Pack& boards)
{
    maze::Pack all = maze_saves::bothPacks(boards, m_boards);
    if (all.size() > std::max<std::size_t>(maze_saves::mostPacked, m_boards.size())) {
        return tr("Your packs would pass the limit of %1 boards").arg(maze_saves::mostPacked);
    }
    m_boards = std::move(all);
    m_saves.edit(maze_saves::packName, [boards](const QJsonObject& onDisk) {
        return maze_saves::packToJson(
            maze_saves::bothPacks(boards, maze_saves::packFrom(onDisk).value_or(maze::Pack())));
    });
    emit changed();
    return {};
}
