#include "session/puzzle_model.h"

PuzzleModel::PuzzleModel(QString game, QStringList modes, SaveFolder& saves, Settings& settings,
                         QObject* parent)
    : GameModel(parent), m_game(std::move(game)), m_modes(std::move(modes)), m_settings(settings),
      m_stars(saves, m_game + "-records", Bests::stars)
{
    soundOn(this, &PuzzleModel::refused, audio::Sound::Refusal);
    soundOn(this, &PuzzleModel::cleared, audio::Sound::Departure);
}

bool PuzzleModel::isCoaching() const
{
    return m_mode == m_modes.constFirst() && number() == 1 && !m_settings.isCoachedIn(m_game);
}

GameStatus PuzzleModel::status() const
{
    const bool won = stars() > 0;
    GameStatus now{.figures = {movesFigure(moves(), isHelped())},
                   .canUndo = canUndo(),
                   .canRedo = canRedo(),
                   .canRestart = moves() > 0,
                   .canHint = !isOver(),
                   .hintPrice = isHelped() || isCoaching() ? QString() : priceInStars(),
                   .message = message(),
                   .refusal = refusal(),
                   .coaching = isCoaching(),
                   .over = isOver()};
    now.spoken = now.message;
    if (number() > 0) {
        now.figures.prepend(levelFigure(QString::number(number())));
    }
    if (par() > 0) {
        now.figures.append(parFigure(QString::number(par())));
    }
    if (now.over) {
        now.stars = stars();
        now.outcome = !won          ? tr("Undo is always free.")
                      : isHelped()  ? tr("%n move(s) with help: one star.", nullptr, moves())
                      : stars() < 3 ? tr("Moves: %1. Three stars allow %2.").arg(moves()).arg(par())
                                    : tr("Done in %n move(s)", nullptr, moves());
        now.againText = won ? tr("Try again") : tr("Undo");
        now.nextText = !won ? tr("Try again") : number() > 0 ? tr("Next level") : tr("Levels");
        keepEarned(now, timeline().best());
    }
    describe(now);
    return now;
}

void PuzzleModel::resume()
{
    if (m_mode.isEmpty()) {
        openMode(m_settings.modeOf(m_game, m_modes));
    }
}

void PuzzleModel::openMode(const QString& mode)
{
    if (turnTo(m_modes.contains(mode) ? mode : m_modes.constFirst())) {
        afterJump();
    } else if (m_mode == ownMode) {
        openMode(m_modes.constFirst());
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
    status().over ? openNext() : confirm();
}

void PuzzleModel::tryAgain()
{
    stars() > 0 ? restart() : undo();
}

void PuzzleModel::chargeForHint()
{
    if (!isCoaching()) {
        timeline().markHelped();
    }
}

bool PuzzleModel::turnTo(const QString& mode)
{
    m_mode = mode;
    m_settings.setModeOf(m_game, mode);
    return timeline().open(m_game + '-' + mode);
}

void PuzzleModel::afterMove()
{
    m_picked = -1;
    if (stars() > 0) {
        timeline().markWon({stars(), moves(), isHelped()});
    }
    if (stars() > 0 && m_mode == m_modes.constFirst()) {
        m_stars.improve(QString::number(number()), stars());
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
    if (const QString save = timeline().mode(); !save.isEmpty()) {
        m_mode = save.mid(m_game.size() + 1);
        m_settings.setModeOf(m_game, m_mode);
    }
}

void PuzzleModel::travel(int by, bool withinPuzzle)
{
    if (timeline().canTravel(by, withinPuzzle)) {
        timeline().travel(by);
        followMode();
        afterJump();
    }
}
