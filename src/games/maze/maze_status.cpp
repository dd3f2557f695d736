#include "games/maze/maze_game.h"

GameStatus MazeGame::status() const
{
    if (m_editing) {
        return statusOfEditor();
    }
    const bool running = m_run.isOpen();
    const bool hasStars = m_maze.isProven() && m_maze.fewest() >= 0;
    const bool costs = hasStars && !m_maze.isHelped() && !m_hints.areFree();
    GameStatus now{
        .windowTitle = tr("Shunting Yard - Arrow Maze"),
        .canUndo = running ? m_run.step() > 0 : m_maze.canUndo(),
        .canRedo = running ? m_run.step() < m_run.length() : m_maze.canRedo(),
        .canRestart = m_maze.placed() > 0,
        .canHint = m_maze.isReady(),
        .hintPrice = costs ? priceInStars() : QString(),
        .replaying = running,
        .message = firstOf({running ? tr("Drag the slider to see any step again") : QString(),
                            m_hints.message(), m_maze.note(),
                            m_maze.placed() > 0 ? tr("Tap one of your arrows to take it back")
                                                : tr("Choose an arrow, then tap an empty square")}),
        .refusal = firstOf({m_maze.refusal(), m_run.crash()}),
        .teaching = m_maze.isLesson(),
        .waitingFor = m_maze.isBusy() || m_hints.isThinking() ? tr("Looking for the fewest arrows…")
                                                              : QString()};
    now.spoken = now.message;

    GameFigure par = parFigure(m_maze.fewest() >= 0 ? QString::number(m_maze.fewest())
                               : m_maze.isProven()  ? "–"
                                                    : "?",
                               m_maze.isProven());
    if (!m_maze.isProven() && m_maze.fewest() >= 0) {
        par.value.prepend(u"\u200E≤ ");
        par.remark = tr("Best found, not proved");
    }
    now.figures = {movesFigure(m_maze.placed(), m_maze.isHelped(), tr("Arrows")),
                   par,
                   //: How many squares the trolley has rolled. Keep it short.
                   {"steps", tr("Steps"), QString::number(m_run.step())}};
    if (m_maze.level() > 0) {
        now.figures.prepend(levelFigure(QString::number(m_maze.level())));
    }
    if (m_run.hasWon()) {
        describeResult(now);
    }
    return now;
}

GameStatus MazeGame::statusOfEditor() const
{
    const QString size =
        QStringLiteral(u"\u200E%1×%2").arg(m_editor.columns()).arg(m_editor.rows());
    return {.windowTitle = tr("Shunting Yard - Arrow Maze"),
            //: Above a board's size. Keep it short.
            .figures = {levelFigure(size, tr("Board")),
                        movesFigure(m_editor.looseCount(), false, tr("Arrows"))},
            .canUndo = m_editor.canUndo(),
            .canRedo = m_editor.canRedo(),
            .message = m_editor.verdict(),
            .refusal = m_editor.refusal(),
            .spoken = m_editor.verdict(),
            .workingOn = m_editor.isChecking() ? tr("Looking for the fewest arrows…") : QString()};
}

void MazeGame::describeResult(GameStatus& status) const
{
    const int placed = m_maze.placed();
    status.over = true;
    status.stars = m_maze.stars();
    status.heading = tr("Board solved");
    status.outcome =
        !m_maze.isProven()  ? tr("%n arrow(s). The fewest is not proved.", nullptr, placed)
        : m_maze.isHelped() ? tr("%n arrow(s) with help: one star.", nullptr, placed)
        : placed == m_maze.fewest()
            ? tr("%n arrow(s): there is no way with fewer.", nullptr, placed)
            : tr("%n arrow(s). It can be done with %1.", nullptr, placed).arg(m_maze.fewest());
    status.againText = tr("Try again");
    status.nextText = isTesting()          ? tr("Editor")
                      : m_maze.level() > 0 ? m_library.set().nextText(m_maze.level())
                      : m_maze.number() > 0 || nextInPack() >= 0 ? tr("Next level")
                      : m_maze.grade() > 0                       ? tr("New board")
                                                                 : tr("Levels");
    keepEarned(status, m_maze.best());
    status.outcome = linesOf({status.outcome, m_tally.placements()});
}
