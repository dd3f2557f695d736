#include "models/yard/yard_game.h"

YardGame::YardGame(SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_yard(this), m_narrator(m_yard, this),
      m_library(m_yard, saves, settings, this), m_records(m_yard, saves, this),
      m_hints(m_yard, this), m_review(m_yard, this), m_coach(m_yard, settings, this), m_editor(this)
{
    const auto apply = [this, &settings] {
        m_yard.setSendsDue(settings.sendsDue());
        m_hints.setLiveMark(settings.liveMark());
    };
    connect(&settings, &Settings::changed, this, apply);
    apply();
}

void YardGame::resume()
{
    if (!m_yard.game() && !m_yard.isPreparing()) {
        m_library.resume();
    }
}

void YardGame::retranslate()
{
    m_yard.retranslate();
    m_records.refresh();
    emit m_hints.changed();
    emit m_review.changed();
    emit m_editor.changed();
}
