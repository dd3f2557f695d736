#include "games/maze/maze_library.h"

#include "games/maze/maze_levels.h"
#include "games/maze/maze_words.h"
#include "games/maze/rules/catalogue.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/generator.h"
#include "games/maze/rules/level_set.h"

#include <QRandomGenerator>

QStringList MazeLibrary::classics()
{
    QStringList ids;
    for (const maze::Entry& entry : maze::catalogue()) {
        if (!entry.isLesson()) {
            ids.append(QString::fromStdString(std::string(entry.id)));
        }
    }
    return ids;
}

maze::Origin MazeLibrary::originOf(const maze::NamedBoard& named)
{
    if (const int level = core::numberIn(maze::set::rows(), maze::codeOf(named.board)); level > 0) {
        return MazeLevels::originOf(level);
    }
    for (const maze::Entry& entry : maze::catalogue()) {
        if (entry.board() == named.board) {
            return {.id = std::string(entry.id)};
        }
    }
    return {.name = named.name};
}

QVariant MazeLibrary::sketchOf(const QString& id)
{
    return MazeLevels::sketchOfBoard(
               maze::catalogue()[maze::numberOf(id.toStdString()) - 1].board())
        .numbers();
}

QString MazeLibrary::titleOf(const QString& id)
{
    return MazeWords::title({.id = id.toStdString()});
}

QString MazeLibrary::titleOfGrade(int grade)
{
    return MazeWords::grade(grade);
}

void MazeLibrary::play(const maze::NamedBoard& named)
{
    m_maze.open(named.board, originOf(named));
}

void MazeLibrary::open(const QString& id)
{
    if (const int number = maze::numberOf(id.toStdString()); number > 0) {
        m_maze.open(maze::catalogue()[number - 1].board(), {.id = id.toStdString()});
    }
}

void MazeLibrary::deal(int grade)
{
    deal(QRandomGenerator::global()->generate64(), grade);
}

void MazeLibrary::deal(std::uint64_t seed, int grade)
{
    grade = std::clamp(grade, 1, maze::lastGrade);
    m_maze.open(
        [seed, grade](const core::Budget& budget) { return maze::generate(seed, grade, budget); },
        {.grade = grade});
}

QString MazeLibrary::nextClassic() const
{
    const qsizetype index = classics().indexOf(QString::fromStdString(m_maze.puzzle().origin.id));
    return index < 0 ? QString() : classics().value(index + 1);
}
