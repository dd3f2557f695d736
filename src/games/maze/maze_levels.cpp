#include "games/maze/maze_levels.h"

#include "games/maze/maze_words.h"
#include "games/maze/rules/level_set.h"

QStringList MazeLevels::groups()
{
    return {MazeWords::title({"turning"}), MazeWords::title({"doors"}), MazeWords::title({"edges"}),
            tr("All of it together")};
}

QString MazeLevels::ideaOf(int level)
{
    return QStringList{
        MazeWords::note({"turning"}), MazeWords::note({"doors"}), MazeWords::note({"edges"}),
        tr("Your own arrows turn too. Work out where each one points when the trolley comes back.")}
        .value((level - 1) / maze::set::groupSize);
}

QString MazeLevels::farewell()
{
    return tr("Every trolley is home, and every arrow is in its place. The signal box is yours.");
}

Sketch MazeLevels::sketchOfBoard(const maze::Board& board)
{
    using maze::Square;
    Sketch sketch(QSize(board.width, board.height()));
    sketch.add(Sketch::Shape::Box, 1, QRect(0, 0, board.width, board.height()));
    for (int square = 0; square < board.size(); ++square) {
        const Square kind = board.squares[square];
        const QRectF box(QRect(square % board.width, square / board.width, 1, 1));
        if (kind >= Square::Wall) {
            sketch.add(Sketch::Shape::Box,
                       kind == Square::Wall       ? 0
                       : kind == Square::OpenDoor ? 3
                                                  : 4,
                       box);
        } else if (square == board.start) {
            sketch.add(Sketch::Shape::Disc, 5, box);
        } else if (maze::isArrow(kind)) {
            const int stride = maze::strideOf(kind, 2);
            const QPointF way = QPointF(QPoint(stride % 2, stride / 2)) * 0.9;
            sketch.add(Sketch::Shape::Pointer, 2,
                       {box.center() - way / 2, QSizeF(way.x(), way.y())});
        }
    }
    return sketch;
}

Sketch MazeLevels::sketchOf(int level)
{
    return sketchOfBoard(maze::set::levelOf(level));
}

int MazeLevels::levelOf(const maze::Origin& origin)
{
    const int level =
        origin.id.starts_with("set-") ? QByteArray::fromStdString(origin.id).mid(4).toInt() : 0;
    return level > 0 && level <= maze::set::lastLevel ? level : 0;
}
