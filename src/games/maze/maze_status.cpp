#include "games/maze/maze_game.h"
#include "games/maze/maze_words.h"

void MazeGame::describe(GameStatus& status) const
{
    if (m_editing) {
        const QString title = status.windowTitle;
        status = statusOfEditor();
        status.windowTitle = title;
        return;
    }
    if (m_run.isOpen()) {
        status.replaying = true;
        status.canUndo = m_run.step() > 0;
        status.canRedo = m_run.step() < m_run.length();
    }
    status.canHint = m_maze.isReady() && !m_review.isOpen();
    status.message =
        firstOf({m_run.isOpen() ? tr("Drag the slider to see any step again") : QString(),
                 status.message, m_maze.note(),
                 status.canRestart ? tr("Tap one of your arrows to take it back")
                                   : tr("Choose an arrow, then tap an empty square")});
    status.spoken = status.message;
    status.refusal = firstOf({m_maze.refusal(), m_run.crash()});
    if (!status.waitingFor.isEmpty()) {
        status.waitingFor = tr("Looking for the fewest arrows…");
    }
    status.figure("moves").label = tr("Arrows");
    //: How many squares the trolley has rolled. Keep it short.
    status.figures.append({"steps", tr("Steps"), QString::number(m_run.step())});
    if (level() > 0) {
        status.figures.prepend(levelFigure(QString::number(level())));
    }
    if (status.over) {
        status.heading = tr("Board solved");
        status.outcome = linesOf({status.outcome, m_tally.placements()});
        if (level() == 0 &&
            (isTesting() || (m_library.nextClassic().isEmpty() && nextInPack() < 0))) {
            status.nextText = isTesting()                        ? tr("Editor")
                              : m_maze.puzzle().origin.grade > 0 ? tr("New board")
                                                                 : tr("Levels");
        }
    }
}

QString MazeGame::outcomeOf(const core::Standing& standing) const
{
    const int placed = standing.moves;
    switch (standing.outcome()) {
    case core::Standing::Outcome::Helped:
        return tr("%n arrow(s), with help. Par is %1.", nullptr, placed).arg(standing.par);
    case core::Standing::Outcome::AtPar:
        return tr("%n arrow(s): there is no way with fewer.", nullptr, placed);
    case core::Standing::Outcome::AbovePar:
        return tr("%n arrow(s). It can be done with %1.", nullptr, placed).arg(standing.par);
    default:
        return tr("%n arrow(s). The fewest is not proved.", nullptr, placed);
    }
}

QString MazeGame::ideaWords() const
{
    const std::optional<maze::Idea> shown = idea();
    return shown ? MazeWords::idea(*shown, m_maze.puzzle().board.width) : QString();
}

QString MazeGame::moveWords() const
{
    // With no idea to tell, the hint is that the arrows win already or that none can.
    const maze::Hint* hint =
        m_hints.shown(m_hints.costs() ? AnyHints::Half::Move : AnyHints::Half::Idea);
    return hint != nullptr ? MazeWords::hint(*hint, m_maze.puzzle().board.width) : QString();
}

GameStatus MazeGame::statusOfEditor() const
{
    const QString size =
        QStringLiteral(u"\u200E%1×%2").arg(m_editor.columns()).arg(m_editor.rows());
    return {//: Above a board's size. Keep it short.
            .figures = {GameFigure::level(size, tr("Board")),
                        {"moves", tr("Arrows"), QString::number(m_editor.looseCount())}},
            .canUndo = m_editor.canUndo(),
            .canRedo = m_editor.canRedo(),
            .message = m_editor.verdict(),
            .refusal = m_editor.refusal(),
            .spoken = m_editor.verdict(),
            .workingOn = m_editor.isChecking() ? tr("Looking for the fewest arrows…") : QString()};
}
