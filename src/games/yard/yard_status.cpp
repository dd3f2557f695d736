#include "games/yard/yard_game.h"

GameStatus YardGame::status() const
{
    using Phase = YardModel::Phase;
    const QStringList titles{tr("Shunting Yard - Level %1").arg(m_yard.level()),
                             tr("Shunting Yard - Daily yard"), tr("Shunting Yard - Practice"),
                             tr("Shunting Yard - Own yard"),
                             tr("Shunting Yard - %1").arg(YardLessons::titleOf(m_yard.level()))};
    const bool playing = m_yard.phase() == Phase::Playing;
    const bool inLesson = m_yard.mode() == YardModel::Mode::Lesson;
    const bool costs = playing && !inLesson && (m_yard.isProven() || m_library.isProving()) &&
                       !m_yard.isHelped() && !m_coach.isActive() && m_hints.moveTells();
    const bool lostPar = m_hints.reach() == YardHints::Reach::Lost;
    const QString hint = linesOf({m_hints.message(), m_hints.reason()});
    const QString review = linesOf({m_review.message(), m_review.reason()});
    const QString prompt =
        inLesson && playing ? YardLessons::ideaOf(m_yard.level()) : m_coach.prompt();
    // The coach is still teaching how a wagon is sent off.
    const bool offers =
        m_yard.canSendOff() && hint.isEmpty() && !m_review.isOpen() && !m_coach.isActive();
    GameStatus now{
        .windowTitle = titles[static_cast<int>(m_yard.mode())],
        .figures = figures(),
        .canUndo = m_yard.canUndo(),
        .canRedo = m_yard.canRedo(),
        .canRestart = m_yard.moves() > 0 && m_yard.phase() != Phase::Ended,
        .canHint = playing,
        .hintPrice = costs ? priceInStars() : QString(),
        .replaying = m_review.isOpen(),
        .message = firstOf({hint, m_yard.pickedWagon() > 0 ? QString() : review, prompt,
                            playing ? nextStep() : QString()}),
        .refusal = m_yard.refusal(),
        // The narrator tells of moves, and these are the rest.
        .spoken = firstOf({hint, review, prompt, lostPar ? tr("Par is out of reach") : QString()}),
        .coaching = m_coach.isActive(),
        .teaching = m_coach.isActive() || inLesson,
        .offer = offers ? tr("Send off the rest") : QString(),
        .waitingFor = m_yard.phase() == Phase::Dealing || m_hints.isThinking()
                          ? tr("Looking for the shortest way…")
                          : QString(),
        .workingOn = m_review.isThinking() ? review : QString()};
    if (m_yard.phase() == Phase::Solved && !m_yard.isPractising()) {
        describeResult(now);
    }
    return now;
}

QList<GameFigure> YardGame::figures() const
{
    using Tone = GameFigure::Tone;
    const auto mode = static_cast<yard::Mode>(m_yard.mode());
    //: "Daily" stands above the date of the daily yard. Keep these short.
    const QStringList labels{tr("Level"), tr("Daily"), tr("Practice"), tr("Wagons"), tr("Lesson")};
    const QString which =
        mode == yard::Mode::Daily
            ? m_records.dailyDate()
            : QString::number(mode == yard::Mode::Own ? m_yard.wagons() : m_yard.level());

    // There is nothing to tell until the first yard is dealt.
    GameFigure par =
        parFigure(m_yard.game() ? QString::number(m_yard.par()) : "…", m_yard.isProven());
    if (m_yard.game() && !m_yard.isProven()) {
        par.value.prepend(u"\u200E≤ ");
        par.remark = tr("Best found, not proved");
    } else if (m_hints.reach() != YardHints::Reach::Unknown) {
        const bool within = m_hints.reach() == YardHints::Reach::Within;
        par.tone = within ? Tone::Good : Tone::Bad;
        par.glyph = within ? "check" : "close";
        par.remark = within ? tr("Par is within reach") : tr("Par is out of reach");
    }
    QList<GameFigure> all{
        levelFigure(which, labels[static_cast<int>(mode)]),
        movesFigure(m_yard.moves(), m_yard.isHelped() && !m_yard.isPractising(), tr("Moves")), par};
    if (m_yard.isProven()) {
        all.append(targetFigure(m_yard.target()));
    }
    if (mode == yard::Mode::Daily) {
        all.append(streakFigure(m_records.streak()));
    } else if (mode == yard::Mode::Run && m_yard.game() && !m_yard.isPractising()) {
        all.append(runFigure());
    }
    return all;
}

GameFigure YardGame::runFigure() const
{
    const int spare = m_yard.spareMoves();
    //: The run has used exactly its targets. Keep it short.
    const QString even = tr("Even");
    //: Moves in hand against the run's targets, or moves over them. Keep them short.
    const QString uneven =
        spare > 0 ? tr("%n spare", nullptr, spare) : tr("%n over", nullptr, -spare);
    return {.name = "standing",
            //: A game of twelve levels. Below it stands how it is going.
            .label = tr("Run"),
            .value = spare == 0 ? even : uneven,
            .tone = spare < 0 ? GameFigure::Tone::Bad : GameFigure::Tone::Good,
            .explanation = tr("Your moves against the targets, over the whole run. Finish level 12 "
                              "even or better to win.")};
}

QString YardGame::nextText() const
{
    switch (m_yard.mode()) {
    case YardModel::Mode::Run:
        return m_yard.isLastLevel() ? tr("See the report") : tr("Next level");
    case YardModel::Mode::Lesson:
        return m_lessons.next() > 0 ? tr("Next lesson") : tr("Back to your yard");
    default:
        return tr("New yard");
    }
}

QString YardGame::nextStep() const
{
    if (const int picked = m_yard.pickedWagon(); picked > 0) {
        return (picked == m_yard.dueWagon() ? tr("Tap again to send wagon %1 off")
                                            : tr("Choose a marked track for wagon %1"))
            .arg(picked);
    }
    if (m_hints.reach() == YardHints::Reach::Lost) {
        return tr("Par is out of reach");
    }
    return m_yard.moves() == 0 ? tr("Tap a track to pick up its end wagon")
                               : tr("Wagon %1 leaves next").arg(m_yard.dueWagon());
}

void YardGame::describeResult(GameStatus& status) const
{
    const auto mode = static_cast<yard::Mode>(m_yard.mode());
    const int moves = m_yard.moves();
    status.over = true;
    status.stars = m_yard.isProven() ? yard::starsFor(yard::resultOf(m_yard.position())) : 0;
    status.heading = mode == yard::Mode::Run      ? tr("Level %1 cleared").arg(m_yard.level())
                     : mode == yard::Mode::Lesson ? YardLessons::titleOf(m_yard.level())
                                                  : tr("Yard cleared");
    status.outcome =
        !m_yard.isProven()
            ? tr("%n move(s). The best found was %1, and it is not proved.", nullptr, moves)
                  .arg(m_yard.par())
        : m_yard.isHelped() ? tr("%n move(s) with help: one star, and no record.", nullptr, moves)
        : moves == m_yard.par() ? tr("%n move(s): there is no shorter way.", nullptr, moves)
                                : tr("%n move(s). Par is %1, and the target is %2.", nullptr, moves)
                                      .arg(m_yard.par())
                                      .arg(m_yard.target());
    status.reviewText = m_review.isPossible() ? tr("Review") : QString();
    status.againText = moves > m_yard.par() ? tr("Try again") : QString();
    status.nextText = nextText();
    status.share = mode == yard::Mode::Daily ? m_records.dailyLine() + u'\n' + code() : QString();
    keepEarned(status, {.stars = m_yard.stars()});
    if (mode == yard::Mode::Daily) {
        m_calendar.describeNext(status, m_yard.setup().day);
    }
}
