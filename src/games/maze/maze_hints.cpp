#include "games/maze/maze_hints.h"

#include "games/maze/maze_words.h"

using Kind = maze::Hint::Kind;

MazeHints::MazeHints(MazeModel& maze, QObject* parent) : QObject(parent), m_maze(maze)
{
    connect(&maze, &MazeModel::moved, this, &MazeHints::dismiss);
}

bool MazeHints::areFree() const
{
    const maze::Puzzle& puzzle = m_maze.puzzle();
    return m_maze.isLesson() || (puzzle.solution.proven && !puzzle.solution.arrows) ||
           maze::wins(puzzle.board, m_maze.position().placed);
}

QString MazeHints::message() const
{
    return m_idea   ? MazeWords::idea(*m_idea, m_maze.puzzle().board.width)
           : m_hint ? MazeWords::hint(*m_hint, m_maze.puzzle().board.width)
                    : QString();
}

int MazeHints::square() const
{
    const bool points = m_hint && (m_hint->kind == Kind::Place || m_hint->kind == Kind::TakeBack);
    return m_idea ? m_idea->square : points ? m_hint->arrow.square : -1;
}

int MazeHints::arrow() const
{
    return m_hint && m_hint->kind == Kind::Place ? static_cast<int>(m_hint->arrow.direction) : 0;
}

void MazeHints::ask()
{
    if (!m_maze.isReady() || isThinking()) {
        return;
    }
    const maze::Position position = m_maze.position();
    if (std::exchange(m_planned, position.puzzle) != position.puzzle) {
        m_plan = position.puzzle->solution.arrows;
        if (m_maze.level() > 0 && m_plan && !maze::wins(position.puzzle->board, position.placed)) {
            m_idea = maze::ideaOf(position.puzzle->board, *m_plan);
            if (!areFree()) {
                m_maze.markHelped();
            }
            emit changed();
            return;
        }
    }
    m_idea.reset();
    m_task.start(
        [position, plan = m_plan](core::Budget budget) {
            return maze::hintFor(position.puzzle->board, position.placed, plan, budget);
        },
        [this](const maze::Hint& hint) { show(hint); }, maze::standardStates);
    emit changed();
}

void MazeHints::dismiss()
{
    m_task.cancel();
    m_hint.reset();
    m_idea.reset();
    emit changed();
}

void MazeHints::show(const maze::Hint& hint)
{
    m_hint = hint;
    if (hint.plan) {
        m_plan = hint.plan;
    }
    if (hint.plan && !areFree()) {
        m_maze.markHelped();
    }
    // So that a tap on the marked square is all it takes.
    if (hint.kind == Kind::Place) {
        m_maze.hold(arrow());
    }
    emit changed();
}
