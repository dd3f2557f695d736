#include "models/games.h"

Games::Games(SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_settings(settings), m_yard(saves, settings, this),
      m_maze(saves, settings, this)
{
}

void Games::open(const QString& name)
{
    m_current = names().contains(name) ? name : yardName;
    m_settings.setLastGame(m_current);
    if (m_current == mazeName) {
        m_maze.resume();
    } else {
        m_yard.resume();
    }
    emit changed();
}

void Games::retranslate()
{
    m_yard.retranslate();
    m_maze.retranslate();
}
