#include "session/puzzle_model.h"

PuzzleModel::PuzzleModel(QString game, QStringList modes, LevelSet::Source set, SaveFolder& saves,
                         Settings& settings, QObject* parent)
    : GameModel(parent), m_game(std::move(game)), m_modes(std::move(modes)), m_settings(settings),
      m_stars(saves, m_game + "-records", Bests::stars),
      m_set(std::move(set), saves, m_game + "-set-stars", this)
{
    soundOn(this, &PuzzleModel::refused, audio::Sound::Refusal);
    soundOn(this, &PuzzleModel::cleared, audio::Sound::Departure);
}

bool PuzzleModel::isCoaching() const
{
    return (m_mode == m_modes.constFirst() || m_mode == setMode) && number() == 1 &&
           !isReplaying() && !m_settings.isCoachedIn(m_game);
}

GameStatus PuzzleModel::status() const
{
    GameStatus now{.figures = {movesFigure(moves(), isHelped())},
                   .canUndo = canUndo(),
                   .canRedo = canRedo(),
                   .canRestart = moves() > 0,
                   .canHint = takesMoves(),
                   .hintPrice =
                       isHelped() || isCoaching() || isTeaching() ? QString() : priceInStars(),
                   .replaying = isReplaying(),
                   .message = message(),
                   .refusal = refusal(),
                   .coaching = isCoaching(),
                   .teaching = isCoaching() || isTeaching(),
                   .over = isOver() && !isReplaying()};
    if (isReplaying()) {
        now.message =
            m_replayed < solutionLength()
                ? tr("The shortest solution: %1 of %2 played").arg(m_replayed).arg(solutionLength())
                : tr("Done in %n move(s)", nullptr, m_replayed);
    }
    now.spoken = now.message;
    if (number() > 0) {
        now.figures.prepend(levelFigure(QString::number(number())));
    }
    if (par() > 0) {
        now.figures.append(parFigure(QString::number(par()), isParProven()));
    }
    if (now.over) {
        addResult(now);
    }
    describe(now);
    return now;
}

void PuzzleModel::addResult(GameStatus& now) const
{
    const bool won = stars() > 0;
    now.stars = stars();
    now.outcome = !won            ? tr("Undo is always free.")
                  : isHelped()    ? tr("%n move(s) with help: one star.", nullptr, moves())
                  : stars() < 3   ? tr("Moves: %1. Three stars allow %2.").arg(moves()).arg(par())
                  : isParProven() ? tr("%n move(s): there is no shorter way.", nullptr, moves())
                                  : tr("Done in %n move(s)", nullptr, moves());
    now.againText = won ? tr("Try again") : tr("Undo");
    now.nextText = !won             ? tr("Try again")
                   : setLevel() > 0 ? m_set.nextText(number())
                   : number() > 0   ? tr("Next level")
                                    : tr("Levels");
    keepEarned(now, timeline().best());
}

void PuzzleModel::resume()
{
    if (m_mode.isEmpty()) {
        openMode(m_settings.modeOf(m_game, m_modes));
    }
}

void PuzzleModel::enter()
{
    if (m_mode.isEmpty()) {
        // The first mode may have a game that no setting names.
        const bool hasPlayed = timeline().open(m_game + '-' + m_modes.constFirst());
        openMode(m_settings.modeOf(m_game, hasPlayed ? m_modes : QStringList{setMode} + m_modes));
    }
}

void PuzzleModel::showSolution()
{
    if (hasSolution()) {
        closeSolution();
        timeline().markHelped();
        replay(0);
    }
}

bool PuzzleModel::closeSolution()
{
    const bool wasShowing = isReplaying();
    if (wasShowing) {
        replay(-1);
    }
    return wasShowing;
}

void PuzzleModel::openNextInSet()
{
    const int next = m_set.nextAfter(number());
    next > 0 ? m_set.open(next) : emit pageWanted("ending");
}

void PuzzleModel::replay(int moves)
{
    const bool advances = moves > 0 && moves == m_replayed + 1;
    m_replayed = moves;
    stageSolution(moves);
    afterJump();
    if (advances) {
        animateSolution(moves);
    }
}

void PuzzleModel::openMode(const QString& mode)
{
    if (turnTo(m_modes.contains(mode) ? mode : m_modes.constFirst())) {
        afterJump();
    } else if (m_mode == ownMode) {
        openMode(setMode);
    } else {
        begin();
    }
}

void PuzzleModel::skipCoach()
{
    m_settings.setCoachedIn(m_game, true);
    publish();
}

void PuzzleModel::proceed()
{
    if (!closeSolution()) {
        status().over ? openNext() : confirm();
    }
}

void PuzzleModel::tryAgain()
{
    stars() > 0 ? restart() : undo();
}

void PuzzleModel::chargeForHint()
{
    if (!isCoaching() && !isTeaching()) {
        timeline().markHelped();
    }
}

bool PuzzleModel::turnTo(const QString& mode)
{
    m_mode = mode;
    m_replayed = -1;
    m_settings.setModeOf(m_game, mode);
    return timeline().open(m_game + '-' + mode);
}

void PuzzleModel::afterMove()
{
    m_picked = -1;
    if (stars() > 0) {
        timeline().markWon({stars(), moves(), isHelped()});
    }
    if (stars() > 0 && (m_mode == m_modes.constFirst() || m_mode == setMode)) {
        m_mode == setMode ? m_set.record(number(), stars())
                          : void(m_stars.improve(QString::number(number()), stars()));
        m_settings.setCoachedIn(m_game, true);
    }
    publish();
    emit said(summary());
}

void PuzzleModel::afterJump()
{
    m_picked = -1;
    forget();
    emit jumped();
    publish();
    emit said(summary());
}

void PuzzleModel::followMode()
{
    m_replayed = -1;
    if (const QString save = timeline().mode(); !save.isEmpty()) {
        m_mode = save.mid(m_game.size() + 1);
        m_settings.setModeOf(m_game, m_mode);
    }
}

void PuzzleModel::travel(int by, bool withinPuzzle)
{
    if (isReplaying()) {
        replay(std::clamp(m_replayed + by, 0, solutionLength()));
    } else if (timeline().canTravel(by, withinPuzzle)) {
        timeline().travel(by);
        followMode();
        afterJump();
    }
}
