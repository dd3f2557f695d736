#include "models/maze/maze_library.h"

#include "games/maze/catalogue.h"
#include "games/maze/generator.h"
#include "models/maze/maze_words.h"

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
    : QObject(parent), m_maze(maze), m_stars(saves, maze_saves::recordsName, Bests::stars)
{
    saves.declare(maze_saves::kinds());
    maze.session().keepIn(saves, maze_saves::logName, maze_saves::gameFrom, maze_saves::toJson);
    maze.session().open(maze_saves::gameName);
    connect(&maze, &MazeModel::cancelled, this, &MazeLibrary::resume);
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
    const auto id = QString::fromStdString(m_maze.puzzle().origin.id);
    if (m_maze.number() > 0 && m_stars.improve(id, m_maze.stars())) {
        emit changed();
    }
}
