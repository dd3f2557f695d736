#include "games/maze/maze_library.h"

#include "games/maze/maze_levels.h"
#include "games/maze/maze_words.h"
#include "games/maze/rules/catalogue.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/generator.h"
#include "games/maze/rules/level_set.h"

#include <QRandomGenerator>

namespace {

QStringList idsOf(bool lessons)
{
    QStringList ids;
    for (const maze::Entry& entry : maze::catalogue()) {
        if (entry.isLesson() == lessons) {
            ids.append(QString::fromStdString(std::string(entry.id)));
        }
    }
    return ids;
}

} // namespace

MazeLibrary::MazeLibrary(MazeModel& maze, MazeRun& run, SaveFolder& saves, QObject* parent)
    : QObject(parent), m_maze(maze), m_stars(saves, maze_saves::recordsName, Bests::stars),
      m_set({maze::set::rows(), MazeLevels::groups, MazeLevels::sketchOf, MazeLevels::farewell,
             [this](int level) { openLevel(level); }, [this] { return m_maze.level(); }},
            saves, maze_saves::setStarsName, this)
{
    saves.declare(maze_saves::kinds());
    maze.session().keepIn(saves, maze_saves::logName, maze_saves::games());
    maze.session().open(maze_saves::gameName);
    connect(&maze, &MazeModel::cancelled, this, &MazeLibrary::enter);
    connect(&run, &MazeRun::ended, this, &MazeLibrary::record);
}

QStringList MazeLibrary::lessons()
{
    return idsOf(true);
}

QStringList MazeLibrary::classics()
{
    return idsOf(false);
}

maze::Origin MazeLibrary::originOf(const maze::NamedBoard& named) const
{
    if (const int level = m_set.numberOf(maze::codeOf(named.board)); level > 0) {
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

int MazeLibrary::stars() const
{
    return m_stars.total();
}

QString MazeLibrary::titleOf(const QString& id)
{
    return MazeWords::title({.id = id.toStdString()});
}

QString MazeLibrary::titleOfGrade(int grade)
{
    return MazeWords::grade(grade);
}

void MazeLibrary::resume()
{
    if (!m_maze.isReady() && !m_maze.isBusy()) {
        open(lessons().constFirst());
    }
}

void MazeLibrary::enter()
{
    if (!m_maze.isReady() && !m_maze.isBusy()) {
        m_maze.open([] { return maze::set::levelOf(1); }, MazeLevels::originOf(1));
    }
}

void MazeLibrary::play(const maze::NamedBoard& named)
{
    m_maze.open([board = named.board] { return board; }, originOf(named));
}

void MazeLibrary::openLevel(int level)
{
    play({maze::set::levelOf(level)});
    emit levelOpened();
}

void MazeLibrary::open(const QString& id)
{
    if (const int number = maze::numberOf(id.toStdString()); number > 0) {
        m_maze.open([number] { return maze::catalogue()[number - 1].board(); },
                    {.id = id.toStdString()});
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

void MazeLibrary::openNext()
{
    const QString next = (lessons() + classics()).value(m_maze.number());
    if (m_maze.number() > 0 && !next.isEmpty()) {
        open(next);
    } else {
        deal(m_maze.grade());
    }
}

void MazeLibrary::record(bool won)
{
    if (!won) {
        return;
    }
    m_maze.session().markWon({m_maze.stars(), m_maze.placed(), m_maze.isHelped()});
    if (m_maze.level() > 0) {
        m_set.record(m_maze.level(), m_maze.stars());
    }
    const auto id = QString::fromStdString(m_maze.puzzle().origin.id);
    if (m_maze.number() > 0 && m_stars.improve(id, m_maze.stars())) {
        emit changed();
    }
}
