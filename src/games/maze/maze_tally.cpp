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

int countWithPrefix(const Bests& bests, const QString& prefix, int least)
{
    int count = 0;
    for (auto each = bests.values().lowerBound(prefix);
         each != bests.values().end() && each.key().startsWith(prefix); ++each) {
        count += each.value() >= least ? 1 : 0;
    }
    return count;
}

} // namespace

MazeTally::MazeTally(MazeModel& maze, MazeRun& run, SaveFolder& saves, QObject* parent)
    : QObject(parent), m_maze(maze), m_wins(saves, maze_saves::winsName, Bests::stars),
      m_found(saves, maze_saves::foundName, maze_saves::foundFormat)
{
    connect(&run, &MazeRun::ended, this, [this](bool won) {
        if (won) {
            record();
        }
    });
}

int MazeTally::starsIn(const Bests& wins)
{
    int stars = 0;
    for (int grade = 1; grade <= maze::lastGrade; ++grade) {
        for (int star = 1; star <= 3; ++star) {
            stars += countIn(wins, grade, star) > 0 ? 1 : 0;
        }
    }
    return stars;
}

int MazeTally::starsOf(const maze::Board& board) const
{
    return m_wins.of(keyOf(0, board));
}

QString MazeTally::placements() const
{
    if (m_counted != m_maze.puzzle().board || m_count < 2) {
        return {};
    }
    return tr("Ways with the fewest arrows: you have found %1 of %2.")
        .arg(countWithPrefix(m_found, digestOf(maze::codeOf(m_counted)), 1))
        .arg(m_count);
}

int MazeTally::countIn(const Bests& wins, int grade, int stars)
{
    return countWithPrefix(wins, QString::number(grade) + u' ', stars);
}

void MazeTally::record()
{
    const maze::Puzzle& puzzle = m_maze.puzzle();
    if (puzzle.origin.id.empty()) {
        m_wins.improve(keyOf(puzzle.origin.grade, puzzle.board), m_maze.stars());
    }
    if (!m_maze.isProven()) {
        return;
    }
    if (maze::Arrows arrows = m_maze.position().placed; m_maze.placed() == m_maze.fewest()) {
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
