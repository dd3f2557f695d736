#include "models/games.h"

#include "models/dig/dig_saves.h"
#include "models/nodes/nodes_saves.h"
#include "models/yard/save_format.h"

#include <numeric>

Games::Games(SaveFolder& saves, Settings& settings, QObject* parent)
    : QObject(parent), m_saves(saves), m_settings(settings), m_yard(saves, settings, this),
      m_mazeStarsAtLaunch(Bests(saves, maze_saves::recordsName, Bests::stars).total()),
      m_nodes(saves, settings, this), m_dig(saves, settings, this), m_station(settings, this)
{
    connect(&m_station, &StationModel::entered, this, [this](const QString& door) {
        if (door == StationModel::dailyDoor) {
            m_yard.library()->openDaily();
        }
        open(door);
    });
}

SaveKinds Games::saveKinds()
{
    return save_format::kinds() + maze_saves::kinds() + nodes_saves::kinds() + dig_saves::kinds();
}

MazeGame* Games::maze()
{
    if (!hasMaze()) {
        m_maze = std::make_unique<MazeGame>(m_saves, m_settings, this);
        emit mazeMade();
    }
    return m_maze.get();
}

int Games::starsOf(const QString& name)
{
    const int inMaze = hasMaze() ? m_maze->library()->stars() : m_mazeStarsAtLaunch;
    const QHash<QString, int> stars{{yardName, m_yard.records()->stars()},
                                    {mazeName, inMaze},
                                    {nodesName, m_nodes.totalStars()},
                                    {digName, m_dig.totalStars()}};
    return name == stationName ? std::accumulate(stars.begin(), stars.end(), 0) : stars.value(name);
}

void Games::open(const QString& name)
{
    const QString last = std::exchange(m_current, names().contains(name) ? name : yardName);
    m_settings.setLastGame(m_current);
    if (m_current == mazeName) {
        maze()->resume();
    } else if (m_current == nodesName) {
        m_nodes.resume();
    } else if (m_current == digName) {
        m_dig.resume();
    } else if (m_current == stationName) {
        m_yard.records()->refresh();
        m_station.open(last, starsOf(stationName));
    } else {
        m_yard.resume();
    }
    emit changed();
}

void Games::retranslate()
{
    m_yard.retranslate();
    if (hasMaze()) {
        m_maze->retranslate();
    }
    m_nodes.retranslate();
    m_dig.retranslate();
}
