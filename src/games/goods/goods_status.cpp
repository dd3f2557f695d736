#include "games/goods/goods_game.h"
#include "games/goods/rules/inglenook.h"

GameStatus GoodsGame::status() const
{
    const goods::Puzzle& puzzle = m_yard.puzzle();
    const bool playing = m_yard.isPlaying();
    const bool costs =
        playing && puzzle.solution.proven && !m_yard.isHelped() && m_hints.wouldCost();
    const QString hint = linesOf({m_hints.message(), m_hints.reason()});
    const QString review = linesOf({m_review.message(), m_review.reason()});
    GameStatus now{
        .windowTitle = tr("Shunting Yard - %1")
                           .arg(puzzle.lineJob >= 0 ? BranchLine::titleOf(m_yard.stop())
                                : puzzle.level > 0  ? tr("Inglenook")
                                : puzzle.day        ? tr("Daily goods job")
                                                    : tr("Goods yard")),
        .figures = figures(),
        .canUndo = m_yard.session().canTravel(-1, false),
        .canRedo = m_yard.session().canTravel(1, false),
        .canRestart = m_yard.state().count > 0,
        .canHint = playing,
        .hintPrice = costs ? priceInStars() : QString(),
        .replaying = m_review.isOpen(),
        .message = firstOf({hint, review,
                            isCoaching() && !m_yard.isAimRefused() ? prompt() : m_yard.aimWords(),
                            playing ? prompt() : QString()}),
        .refusal = firstOf({m_yard.refusal(), m_library.problem()}),
        .spoken =
            firstOf({hint, review, playing && m_yard.state().count == 0 ? prompt() : QString()}),
        .coaching = isCoaching(),
        .waitingFor = m_library.isPreparing() || m_hints.isThinking()
                          ? tr("Looking for the shortest way…")
                          : QString(),
        .workingOn = m_review.isThinking() ? review : QString()};
    if (goods::isWon(m_yard.position()) && !m_yard.isPractising() && !m_library.isPreparing()) {
        describeResult(now);
    }
    return now;
}

QString GoodsGame::prompt() const
{
    const bool isAlone = m_yard.state().held.empty();
    // That job's prompt is to run round, which only a lone engine can.
    constexpr int harbour = 7;
    const int job = m_yard.puzzle().lineJob;
    if (job >= 0 && (job != goods::line::firstOf(harbour) || isAlone)) {
        //: A stop of the Branch Line, and the name of a job there.
        const QString title =
            tr("%1: %2").arg(BranchLine::titleOf(m_yard.stop()), BranchLine::nameOf(job));
        return firstOf({BranchLine::promptOf(job), title});
    }
    if (m_yard.puzzle().day && m_yard.state().count == 0) {
        return tr("Bring each wagon to the bay with its letter. Tap a wagon to fetch it");
    }
    return isAlone ? tr("Tap a wagon to fetch it and those in front of it")
                   : tr("Tap an empty bay to leave wagons, or a wagon to fetch more");
}

QList<GameFigure> GoodsGame::figures() const
{
    const goods::Puzzle& puzzle = m_yard.puzzle();
    const QString wagons = QString::number(goods::stockOf(m_yard.state()).size());
    GameFigure par = parFigure(!m_yard.hasJob() ? "…"
                               : hasSolution()  ? QString::number(puzzle.par())
                                                : "?",
                               puzzle.solution.proven);
    if (m_yard.hasJob() && !puzzle.solution.proven) {
        par.value.prepend(hasSolution() ? QStringLiteral("\u200E≤ ") : QString());
        par.remark = hasSolution() ? tr("Best found, not proved") : tr("Not known");
    }
    QList<GameFigure> all{
        puzzle.lineJob >= 0 ? levelFigure(u'\u200E' + QString::fromStdString(
                                                          goods::line::jobs()[puzzle.lineJob].id))
        : puzzle.level > 0  ? levelFigure(GoodsLibrary::titleOfLevel(puzzle.level))
        : puzzle.day        ? levelFigure(DailyCalendar::shortDate(*puzzle.day), tr("Daily"))
                            : levelFigure(wagons, tr("Wagons")),
        movesFigure(m_yard.state().count, m_yard.isHelped() && !m_yard.isPractising(), tr("Moves")),
        par};
    if (puzzle.solution.proven) {
        all.append(targetFigure(puzzle.target()));
    }
    if (puzzle.day) {
        all.append(streakFigure(m_daily.calendar().streak()));
    }
    return all;
}

QString GoodsGame::nextText() const
{
    if (m_yard.puzzle().lineJob < 0) {
        return m_yard.puzzle().level > 0 ? tr("Next job") : tr("Editor");
    }
    //: The train leaves a stop where all is done.
    return m_line.finishedStop() > 0 || m_line.isEndingDue() ? tr("Set off")
           : m_line.hasNext()                                ? tr("Next job")
                                                             : tr("Level map");
}

void GoodsGame::describeResult(GameStatus& status) const
{
    const goods::Puzzle& puzzle = m_yard.puzzle();
    const int moves = m_yard.state().count;
    status.over = true;
    status.stars = goods::starsFor(m_yard.position());
    status.heading = puzzle.lineJob >= 0 ? BranchLine::nameOf(puzzle.lineJob) : tr("Job done");
    status.outcome =
        !hasSolution() ? tr("%n move(s). The shortest way is not known.", nullptr, moves)
        : !puzzle.solution.proven
            ? tr("%n move(s). The best found was %1, and it is not proved.", nullptr, moves)
                  .arg(puzzle.par())
        : m_yard.isHelped() ? tr("%n move(s) with help: one star, and no record.", nullptr, moves)
        : moves == puzzle.par() ? tr("%n move(s): there is no shorter way.", nullptr, moves)
                                : tr("%n move(s). Par is %1, and the target is %2.", nullptr, moves)
                                      .arg(puzzle.par())
                                      .arg(puzzle.target());
    status.reviewText = m_review.isPossible() ? tr("Review") : QString();
    status.againText = moves > puzzle.par() ? tr("Try again") : QString();
    status.nextText = nextText();
    keepEarned(status, m_yard.session().best());
    if (puzzle.day) {
        m_daily.calendar().describeNext(status, *puzzle.day);
        status.share = m_daily.share() + u'\n' + shareCode();
    } else if (const int stop = puzzle.lineJob < 0 ? 0 : m_line.finishedStop(); stop > 0) {
        status.outcome +=
            u'\n' + tr("Finished. The engine %1 is yours.").arg(BranchLine::engineOf(stop));
    }
}
