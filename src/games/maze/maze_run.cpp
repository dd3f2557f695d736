#include "games/maze/maze_run.h"

#include "games/maze/maze_words.h"

MazeRun::MazeRun(MazeModel& maze, QObject* parent) : QObject(parent), m_maze(maze)
{
    connect(&maze, &MazeModel::moved, this, &MazeRun::close);
}

QString MazeRun::crash() const
{
    return MazeWords::crash(m_ride.fate);
}

QString MazeRun::whereabouts() const
{
    const maze::Board& board = m_ride.board;
    return board.contains(at())
               ? MazeWords::thing(MazeWords::kind(board.squares[at()]), at(), board.width)
               : QString();
}

MazeScene MazeRun::scene() const
{
    const bool onItsWay = isOpen() && (m_ride.fate == maze::Fate::Rolling || hasWon());
    return {onItsWay ? m_ride.board : m_maze.laid(), m_maze.position().placed, m_trail};
}

bool MazeRun::start()
{
    const maze::Board board = m_maze.laid();
    const auto ride = maze::run(board, {});
    if (!ride) {
        m_maze.refuse(ride.error(), board.start);
        return false;
    }
    m_length = ride->steps;
    rewind();
    emit started();
    emit changed();
    return true;
}

void MazeRun::seek(int step)
{
    const int before = m_ride.steps;
    step = std::clamp(step, 0, m_length);
    if (step == before) {
        return;
    }
    if (step < before) {
        rewind();
    }
    while (m_ride.steps < step) {
        advance();
    }
    if (step == m_length) {
        emit ended(hasWon());
    }
    emit changed();
    if (step == before + 1) {
        emit advanced();
    }
}

void MazeRun::close()
{
    m_length = 0;
    m_ride = {};
    m_trail.clear();
    emit changed();
}

void MazeRun::rewind()
{
    m_ride = *maze::setOff(m_maze.laid());
    m_from = m_ride.at;
    m_heading = m_ride.heading;
    m_trail.assign(m_ride.board.squares.size(), 0);
}

void MazeRun::advance()
{
    m_from = m_ride.at;
    m_heading = m_ride.heading;
    m_ride = maze::step(std::move(m_ride));

    const int slot = maze::slotOf(m_heading);
    m_trail[m_from] |= 1 << slot;
    if (m_ride.fate == maze::Fate::Rolling || hasWon()) {
        // Opposite directions are neighbours in their list.
        m_trail[m_ride.at] |= 1 << (slot ^ 1);
    }
}
