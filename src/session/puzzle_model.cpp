#include "session/puzzle_model.h"

PuzzleModel::PuzzleModel(QString game, QStringList modes, SaveFolder& saves, Settings& settings,
                         QObject* parent)
    : QObject(parent), m_game(std::move(game)), m_modes(std::move(modes)), m_settings(settings),
      m_stars(saves, m_game + "-records", Bests::stars)
{
}

bool PuzzleModel::isCoaching() const
{
    return m_mode == m_modes.constFirst() && number() == 1 && !m_settings.isCoachedIn(m_game);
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

bool PuzzleModel::turnTo(const QString& mode)
{
    m_mode = mode;
    m_settings.setModeOf(m_game, mode);
    return timeline().open(m_game + '-' + mode);
}

void PuzzleModel::afterMove()
{
    m_picked = -1;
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

void PuzzleModel::travel(int by, bool withinPuzzle)
{
    if (timeline().canTravel(by, withinPuzzle)) {
        timeline().travel(by);
        afterJump();
    }
}
