#include "games/maze/maze_tally.h"

#include "games/maze/maze_saves.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/generator.h"
#include "games/maze/rules/text.h"

#include <QCryptographicHash>

namespace {

QString digestOf(const std::string& text)
{
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256)
        .toHex()
        .left(10);
}

QString keyOf(int grade, const maze::Board& board)
{
    return QString::number(grade) + u' ' + digestOf(maze::codeOf(board));
}

} // namespace

MazeTally::MazeTally(MazeModel& maze, StarLedger& ledger, SaveFolder& saves, QObject* parent)
    : QObject(parent), m_maze(maze), m_ledger(ledger),
      m_found(saves, maze_saves::foundName, maze_saves::foundFormat)
{
}

StarLedger::Book MazeTally::book()
{
    StarLedger::Book wins{maze_saves::winsName};
    for (int grade = 1; grade <= maze::lastGrade; ++grade) {
        wins.groups.append(QString::number(grade) + u' ');
    }
    return wins;
}

int MazeTally::winsIn(int grade, int stars) const
{
    return m_ledger.in(maze_saves::winsName).countIn(QString::number(grade) + u' ', stars);
}

int MazeTally::starsOf(const maze::Board& board) const
{
    return m_ledger.in(maze_saves::winsName).of(keyOf(0, board));
}

QString MazeTally::placements() const
{
    if (m_counted != m_maze.puzzle().board || m_count < 2) {
        return {};
    }
    return tr("Ways with the fewest arrows: you have found %1 of %2.")
        .arg(m_found.countIn(digestOf(maze::codeOf(m_counted)), 1))
        .arg(m_count);
}

void MazeTally::record(int stars)
{
    const maze::Puzzle& puzzle = m_maze.puzzle();
    if (puzzle.origin.id.empty()) {
        m_ledger.earn(maze_saves::winsName, keyOf(puzzle.origin.grade, puzzle.board), stars);
    }
    if (!puzzle.solution.proven) {
        return;
    }
    if (maze::Arrows arrows = m_maze.position().placed;
        puzzle.solution.arrows && arrows.size() == puzzle.solution.arrows->size()) {
        std::ranges::sort(arrows, {}, &maze::Arrow::square);
        m_found.improve(digestOf(maze::codeOf(puzzle.board)) +
                            digestOf(maze::nameOf(arrows, puzzle.board.width)),
                        1);
    }
    if (m_counted != puzzle.board) {
        m_counting.start(
            [board = puzzle.board](const core::Budget& budget) {
                return maze::solve(board, budget, maze::Counting::Yes);
            },
            [this, board = puzzle.board](const maze::Solution& solution) {
                m_counted = board;
                m_count = solution.count.value_or(0);
                emit changed();
            },
            maze::standardStates);
    }
}
