#include "games/maze/square_model.h"

#include "games/maze/maze_words.h"

int SquareModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cells.size());
}

QVariant SquareModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Cell& cell = m_cells[index.row()];
    switch (role) {
    case KindRole:
        return static_cast<int>(cell.kind);
    case OwnRole:
        return cell.own;
    case TrailRole:
        return cell.trail;
    case LeftGateRole:
        return cell.leftGate;
    case RightGateRole:
        return cell.rightGate;
    case TitleRole:
        return MazeWords::place(index.row(), m_columns);
    case DescriptionRole:
        return describe(index.row());
    default:
        return {};
    }
}

QHash<int, QByteArray> SquareModel::roleNames() const
{
    return {{KindRole, "kind"},
            {OwnRole, "own"},
            {TrailRole, "trail"},
            {LeftGateRole, "leftGate"},
            {RightGateRole, "rightGate"},
            {TitleRole, "title"},
            {DescriptionRole, "description"}};
}

int SquareModel::ownArrowAt(int square) const
{
    const Cell cell = m_cells.value(square);
    return cell.own ? static_cast<int>(cell.kind) : 0;
}

void SquareModel::show(const MazeScene& scene)
{
    const QList<Cell> cells = cellsOf(scene);
    const bool hasNewStart = std::exchange(m_start, scene.board.start) != scene.board.start;
    const bool hasNewSize = cells.size() != m_cells.size() || scene.board.width != m_columns;
    if (hasNewSize) {
        beginResetModel();
        m_cells = cells;
        m_columns = scene.board.width;
        endResetModel();
    }
    for (int square = 0; square < cells.size(); ++square) {
        if (m_cells[square] != cells[square]) {
            // Most steps of a run only leave a trail.
            m_cells[square].trail = cells[square].trail;
            const QList<int> roles =
                m_cells[square] == cells[square] ? QList<int>{TrailRole} : QList<int>();
            m_cells[square] = cells[square];
            emit dataChanged(index(square), index(square), roles);
        }
    }
    if (hasNewStart || hasNewSize) {
        emit changed();
    }
}

void SquareModel::retranslate()
{
    if (!m_cells.isEmpty()) {
        emit dataChanged(index(0), index(rowCount() - 1), {TitleRole, DescriptionRole});
    }
}

QList<SquareModel::Cell> SquareModel::cellsOf(const MazeScene& scene)
{
    const maze::Board& board = scene.board;
    QList<Cell> cells(board.size());
    char letter = 'A';
    for (int square = 0; square < board.size(); ++square) {
        cells[square].kind = board.squares[square];
        cells[square].trail = scene.trail.empty() ? 0 : scene.trail[square];
        if (const auto beyond = maze::throughEdge(board, square, maze::Square::Right)) {
            cells[square].rightGate = cells[*beyond].leftGate = QChar::fromLatin1(letter++);
        }
    }
    for (const maze::Arrow& arrow : scene.own) {
        cells[arrow.square].own = true;
    }
    cells[board.start].start = true;
    return cells;
}

QString SquareModel::describe(int square) const
{
    const Cell& cell = m_cells[square];
    QStringList facts{MazeWords::kind(cell.kind)};
    if (maze::isArrow(cell.kind)) {
        //: For a screen reader: whether the player placed an arrow, or it belongs to the board.
        facts += cell.own ? tr("Yours") : tr("Fixed");
    }
    if (cell.start) {
        facts += MazeWords::start();
    }
    for (const int side : {-1, 1}) {
        if (!(side < 0 ? cell.leftGate : cell.rightGate).isEmpty()) {
            facts += MazeWords::located(tr("The open edge leads to row %1, column %2"),
                                        square + side, m_columns);
        }
    }
    return facts.join(". ");
}
