#include "games/yard/yard_game.h"
#include "games/yard/yard_words.h"

void YardGame::describe(GameStatus& status) const
{
    const int number = m_yard.setup().level;
    const bool isHinting = m_hints.asked() != AnyHints::Half::None || status.canGoBack;
    const QString help = status.message;
    const QString prompt =
        isTeaching() && m_yard.isPlaying() ? YardLessons::ideaOf(number) : coaching().prompt;
    if (session().hasGame()) {
        const QStringList titles{tr("Level %1").arg(number), tr("Daily yard"), tr("Practice"),
                                 tr("Own yard"), YardLessons::titleOf(number)};
        status.windowTitle = windowTitle(titles[static_cast<int>(mode())]);
    } else {
        status.windowTitle = tr("Shunting Yard");
    }
    status.canRestart = status.canRestart && !m_yard.position().ended;
    status.message = firstOf({isHinting || m_yard.pickedWagon() == 0 ? help : QString(), prompt,
                              m_yard.isPlaying() ? nextStep() : QString()});
    status.refusal = m_yard.refusal();
    // The model tells of moves, and these are the rest.
    status.spoken =
        firstOf({help, prompt, isParInReach() == false ? tr("Par is out of reach") : QString()});
    // The coach is still teaching how a wagon is sent off.
    if (m_yard.canSendOff() && !isHinting && !m_review.isOpen() && !status.coaching) {
        status.offer = tr("Send off the rest");
    }
    describeFigures(status);
    if (status.over) {
        describeResult(status);
    }
}

void YardGame::describeFigures(GameStatus& status) const
{
    using Tone = GameFigure::Tone;
    if (mode() != Mode::Daily) {
        //: They stand above a number. Keep these short.
        const QStringList labels{tr("Level"), {}, tr("Practice"), tr("Wagons"), tr("Lesson")};
        const int number =
            mode() == Mode::Own ? yard::wagonCount(m_yard.state()) : m_yard.setup().level;
        status.figures.prepend(GameFigure::level(number > 0 ? QString::number(number) : "…",
                                                 labels[static_cast<int>(mode())]));
    }
    if (const std::optional<bool> within = isParInReach()) {
        StandingWords::markPar(status, *within);
    }
    if (mode() != Mode::Run || !session().hasGame() || session().isPractising()) {
        return;
    }
    const int spare = m_run.spareMoves();
    //: The run has used exactly its targets. Keep it short.
    const QString even = tr("Even");
    //: Moves in hand against the run's targets, or moves over them. Keep them short.
    const QString uneven =
        spare > 0 ? tr("%n spare", nullptr, spare) : tr("%n over", nullptr, -spare);
    status.figures.append(
        {.name = "standing",
         //: A game of twelve levels. Below it stands how it is going.
         .label = tr("Run"),
         .value = spare == 0 ? even : uneven,
         .tone = spare < 0 ? Tone::Bad : Tone::Good,
         .explanation = tr("Your moves against the targets, over the whole run. Finish level 12 "
                           "even or better to win.")});
}

QString YardGame::nextStep() const
{
    if (const int picked = m_yard.pickedWagon(); picked > 0) {
        return (picked == m_yard.dueWagon() ? tr("Tap again to send wagon %1 off")
                                            : tr("Choose a marked track for wagon %1"))
            .arg(picked);
    }
    if (isParInReach() == false) {
        return tr("Par is out of reach");
    }
    return m_yard.state().count == 0 ? tr("Tap a track to pick up its end wagon")
                                     : tr("Wagon %1 leaves next").arg(m_yard.dueWagon());
}

void YardGame::describeResult(GameStatus& status) const
{
    const int number = m_yard.setup().level;
    if (mode() == Mode::Run) {
        status.heading = tr("Level %1 cleared").arg(number);
        status.nextText = number == yard::lastLevel ? tr("See the report") : status.nextText;
    } else if (mode() == Mode::Lesson) {
        status.heading = YardLessons::titleOf(number);
        status.nextText = m_lessons.next() > 0 ? tr("Next lesson") : tr("Back to your yard");
    } else {
        status.heading = tr("Yard cleared");
        status.nextText = tr("New yard");
    }
}

QString YardGame::ideaWords() const
{
    const yard::Line* line = m_hints.shown(AnyHints::Half::Idea);
    if (line == nullptr || line->moves.empty()) {
        return {};
    }
    const auto [restless, usesArrival, parkings] = yard::ideaOf(m_yard.state(), line->moves);
    return restless > 0   ? tr("The best way parks wagon %1 more than once").arg(restless)
           : usesArrival  ? tr("The best way parks on the arrival track too")
           : parkings > 0 ? tr("No wagon has to be parked twice")
                          : tr("Every wagon can now leave in its turn");
}

QString YardGame::moveWords() const
{
    const yard::Line* line = m_hints.shown(AnyHints::Half::Move);
    if (line == nullptr || line->moves.empty()) {
        return {};
    }
    const auto [from, to] = line->moves.front();
    return linesOf({YardWords::advice(yard::wagonsOn(m_yard.state(), from).back(), to),
                    YardWords::reason(yard::whyGood(m_yard.state(), line->moves))});
}

QString YardGame::mistakeWords() const
{
    return reviewWords().reason(m_hints.setback()->before, m_hints.setback()->verdict);
}

Review<yard::Rules>::Words YardGame::reviewWords()
{
    return {
        .label = [](const yard::Position& before, yard::Move move,
                    int number) -> MoveReview::Label {
            const QString wagon = QString::number(yard::wagonsOn(before.yard, move.from).back());
            const QString to = YardWords::letter(move.to);
            return {{wagon},
                    to,
                    false,
                    //: For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.
                    tr("Move %1: wagon %2 from %3 to %4")
                        .arg(number)
                        .arg(wagon, YardWords::letter(move.from), to)};
        },
        .advice =
            [](const yard::Position& before, yard::Move better) {
                return YardWords::betterMove(yard::wagonsOn(before.yard, better.from).back(),
                                             better.to);
            },
        .reason =
            [](const yard::Position& before, const core::Verdict<yard::Move>& mistake) {
                return YardWords::reason(yard::whyWorse(before.yard, mistake.worse, mistake.best));
            }};
}

QString YardGame::dailyResult() const
{
    const auto found = m_records.records().days.find(m_yard.setup().day);
    if (found == m_records.records().days.end()) {
        return {};
    }
    const yard::LevelResult& best = found->second;
    const QString line =
        best.help != core::Help::None
            //: A result to share. %1 is the date, %2 a row of stars, %4 days in a row.
            ? tr("Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4", nullptr, best.moves)
            //: A result to share. %1 is the date, %2 a row of stars, %4 days in a row.
            : tr("Shunting Yard %1 %2 %n move(s), par %3, streak %4", nullptr, best.moves);
    return daily()->filled(line, yard::starsFor(best), best.par) + u'\n' + code();
}
