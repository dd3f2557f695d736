#include "games/goods/goods_game.h"
#include "games/goods/goods_words.h"

void GoodsGame::describe(GameStatus& status) const
{
    const goods::Puzzle& puzzle = m_yard.puzzle();
    if (puzzle.lineJob >= 0) {
        status.windowTitle = windowTitle(BranchLine::titleOf(m_yard.stop()));
        status.figures.prepend(levelFigure(
            u'\u200E' + QString::fromStdString(goods::line::jobs()[puzzle.lineJob].id)));
    } else if (puzzle.level > 0) {
        status.windowTitle = windowTitle(tr("Inglenook"));
        status.figures.prepend(levelFigure(GoodsLibrary::titleOfLevel(puzzle.level)));
    } else if (puzzle.day) {
        status.windowTitle = windowTitle(tr("Daily goods job"));
    } else {
        if (!jobName().isEmpty()) {
            status.windowTitle = windowTitle(jobName());
        }
        status.figures.prepend(GameFigure::level(
            QString::number(goods::stockOf(m_yard.state()).size()), tr("Wagons")));
    }
    const QString help = status.message;
    const QString lesson = coaching().prompt;
    const QString advice = m_yard.isPlaying() ? firstOf({lesson, prompt()}) : QString();
    // The mouse is nearly always over something, and on the Branch Line must not hide the coach's
    // words.
    const bool coachComesFirst = !m_yard.isAimRefused() && puzzle.lineJob >= 0 &&
                                 (status.coaching || m_advised.wagons + m_advised.bays > 0);
    status.message = firstOf({m_yard.cut() != 0 ? firstOf({m_yard.aimWords(), advice}) : help,
                              coachComesFirst ? lesson : QString(), m_yard.aimWords(), advice});
    status.refusal =
        firstOf({m_yard.refusal(), m_wasImpossible ? GoodsWords::noSolution() : QString()});
    status.spoken = firstOf(
        {help, lesson, m_yard.state().count == 0 || m_yard.cut() != 0 ? advice : QString()});
    if (status.over) {
        describeResult(status);
    }
}

QString GoodsGame::prompt() const
{
    const bool isAlone = m_yard.state().held.empty();
    if (m_yard.cut() != 0) {
        //: %1 is the letters of one or more wagons.
        return tr("Tap a marked track to leave %1 there")
            .arg(GoodsWords::list(m_yard.cutLetters()));
    }
    const int job = m_yard.puzzle().lineJob;
    // By then the player knows both taps.
    constexpr int jobForDragging = 3;
    if (job == jobForDragging && m_line.starsOf(job) == 0) {
        return tr("You can also drag a wagon to another track, which makes both moves");
    }
    if (job >= 0) {
        //: A stop of the Branch Line, and the name of a job there.
        return tr("%1: %2").arg(BranchLine::titleOf(m_yard.stop()), BranchLine::nameOf(job));
    }
    if (m_yard.puzzle().day && m_yard.state().count == 0) {
        return tr("Bring each wagon to the bay with its letter. Tap a wagon to fetch it");
    }
    return isAlone ? linesOf({m_yard.state().count == 0 ? jobName() : QString(),
                              tr("Tap a wagon to fetch it and those in front of it")})
                   : tr("Tap an empty bay to leave wagons, or a wagon to fetch more");
}

void GoodsGame::describeResult(GameStatus& status) const
{
    const int job = m_yard.puzzle().lineJob;
    if (job < 0) {
        status.heading = firstOf({jobName(), tr("Job done")});
        status.nextText = m_yard.puzzle().level > 0 ? tr("Next job") : tr("Editor");
        return;
    }
    const int stop = m_line.finishedStop();
    status.heading = BranchLine::nameOf(job);
    //: The train leaves a stop where all is done.
    status.nextText = setsOff() ? tr("Set off") : tr("Next job");
    if (const int next = m_line.nextStop(); next > m_line.stop() && m_line.starsAt(next) == 0) {
        //: %1 is the name of a stop.
        status.outcome += u'\n' + tr("A new stop is open: %1.").arg(BranchLine::titleOf(next));
    }
    if (stop > 0) {
        status.outcome +=
            u'\n' + tr("Finished. The engine %1 is yours.").arg(BranchLine::engineOf(stop));
    }
}

QString GoodsGame::ideaWords() const
{
    const goods::Line* line = m_hints.shown(AnyHints::Half::Idea);
    return line == nullptr || line->moves.empty()
               ? QString()
               : GoodsWords::reason(goods::ideaOf(m_yard.yard(), m_yard.state(), line->moves));
}

QString GoodsGame::moveWords() const
{
    const goods::Line* line = m_hints.shown(AnyHints::Half::Idea);
    if (line == nullptr || line->moves.empty()) {
        return line != nullptr ? tr("No solution was found from here") : QString();
    }
    return linesOf(
        {GoodsWords::move(m_yard.yard(), m_yard.state(), line->moves.front()),
         GoodsWords::reason(goods::whyGood(m_yard.yard(), m_yard.state(), line->moves))});
}

QString GoodsGame::mistakeWords() const
{
    return reviewWords().reason(m_hints.setback()->before, m_hints.setback()->verdict);
}

Review<goods::Rules>::Words GoodsGame::reviewWords()
{
    return {.label =
                [](const goods::Position& before, goods::Move move, int number) {
                    const goods::Yard& yard = before.puzzle->job.yard;
                    MoveReview::Label label{
                        .track = move.runsRound() ? QString() : QString::number(move.track),
                        .fetches = move.taken > 0,
                        //: For a screen reader. %2 is a move, such as "Fetch A from track 1".
                        .sentence = tr("Move %1: %2")
                                        .arg(number)
                                        .arg(GoodsWords::move(yard, before.state, move))};
                    for (const goods::Wagon wagon : goods::cutOf(yard, before.state, move)) {
                        label.wagons.prepend(QChar::fromLatin1(wagon));
                    }
                    return label;
                },
            .advice =
                [](const goods::Position& before, goods::Move better) {
                    //: %1 is a move, such as "Fetch A from track 1".
                    return tr("Better: %1")
                        .arg(GoodsWords::move(before.puzzle->job.yard, before.state, better));
                },
            .reason =
                [](const goods::Position& before, const core::Verdict<goods::Move>& mistake) {
                    return GoodsWords::reason(goods::whyWorse(before.puzzle->job.yard, before.state,
                                                              mistake.worse, mistake.best));
                }};
}

QString GoodsGame::dailyResult() const
{
    const core::Standing now = standing();
    //: A result to share. %1 is the date, %2 a row of stars, %4 days in a row.
    const QString line =
        tr("Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4", nullptr, now.moves);
    return daily()->filled(line, now.stars, now.par) + u'\n' + shareCode();
}
