#include "games/maze/maze_editor.h"

#include "games/maze/maze_words.h"
#include "games/maze/rules/design.h"

namespace {

maze::Board freshBoard()
{
    maze::Board board = maze::walledBoard(7);
    board.squares[5 * board.width + 5] = maze::Square::OpenDoor;
    board.loose = {1, 1, 1, 1};
    return board;
}

} // namespace

MazeEditor::MazeEditor(Shelf& shelf, SaveFolder& saves, QObject* parent)
    : QObject(parent), m_shelf(shelf), m_saves(saves),
      m_drafts(saves.read(maze_saves::editorName, maze_saves::draftsFrom)
                   .value_or(maze_saves::Drafts({freshBoard()})))
{
}

void MazeEditor::load(const maze::Board& board, const QString& name)
{
    if (maze_saves::Draft draft{board, name}; draft != m_drafts.current()) {
        m_drafts.push(std::move(draft));
        publish();
    }
}

void MazeEditor::check(std::uint64_t states)
{
    m_task.start([board = board()](core::Budget budget) { return maze::solve(board, budget); },
                 [this](const maze::Solution& solution) {
                     m_solution = solution;
                     emit changed();
                 },
                 states);
    emit changed();
}

void MazeEditor::setTool(int tool)
{
    m_tool = std::clamp(tool, 0, startTool);
    m_refused = false;
    emit changed();
    emit said(nameOfTool(m_tool));
}

QString MazeEditor::title() const
{
    return MazeWords::title({.name = name().toStdString()});
}

QString MazeEditor::verdict() const
{
    return m_solution ? MazeWords::verdict(*m_solution) : QString();
}

QString MazeEditor::refusal() const
{
    return m_refused ? MazeWords::error({maze::TextError::Cause::BlockedStart}) : QString();
}

void MazeEditor::paint(int square, bool continues)
{
    m_stroking = m_stroking && continues;
    if (!board().contains(square)) {
        return;
    }
    // A dragged start clears only the square where it ends.
    const maze::Board& unstroked =
        m_drafts.entries()[m_drafts.cursor() - (m_stroking ? 1 : 0)].board;
    const auto next = m_tool == startTool
                          ? maze::withStart(unstroked, square)
                          : maze::painted(board(), square, static_cast<maze::Square>(m_tool));
    if (!next) {
        m_refused = true;
        emit changed();
        emit refused(square);
    } else if (*next != board()) {
        if (m_stroking) {
            m_drafts.undo();
        }
        m_drafts.push({*next, name()});
        emit said(MazeWords::thing(nameOfTool(m_tool), square, columns()));
        publish();
        m_stroking = true;
    }
}

void MazeEditor::abandonStroke()
{
    if (m_stroking) {
        undo();
    }
}

void MazeEditor::resize(int columns, int rows)
{
    load(maze::resized(board(), columns, rows), name());
}

void MazeEditor::setLoose(int arrow, int count)
{
    load(maze::withLoose(board(), maze::directions.at(arrow - 1), count), name());
}

void MazeEditor::startAfresh()
{
    load(freshBoard(), {});
}

void MazeEditor::undo()
{
    m_drafts.undo();
    publish();
}

void MazeEditor::redo()
{
    m_drafts.redo();
    publish();
}

QString MazeEditor::saveAs(const QString& name)
{
    QString problem = m_shelf.keep(name, maze::codeOf(board()));
    if (problem.isEmpty()) {
        load(board(), Shelf::tidied(name));
    }
    return problem;
}

QString MazeEditor::nameOfTool(int tool)
{
    return tool == startTool ? MazeWords::start()
                             : MazeWords::kind(static_cast<maze::Square>(tool));
}

void MazeEditor::publish()
{
    m_stroking = false;
    m_refused = false;
    m_saves.save(maze_saves::editorName,
                 [drafts = storage::recentPart(m_drafts)] { return maze_saves::toJson(drafts); });
    check();
}
