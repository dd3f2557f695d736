#pragma once

#include "app/launch.h"
#include "app/program.h"
#include "models/games.h"

// A Program that knows its games by type.
class Application : public Program {
public:
    explicit Application(const Launch& launch, const Folders& folders = Folders::standard())
        : Program(openingOf(launch), folders), m_games(host())
    {
    }

    YardGame& game() { return *m_games.yard(); }
    YardModel& yard() { return *game().yard(); }
    MazeGame& maze() { return *m_games.maze(); }
    NodesModel& nodes() { return *m_games.nodes(); }
    DigModel& dig() { return *m_games.dig(); }
    StationModel& station() { return *m_games.station(); }
    Games& games() { return m_games; }

private:
    Games m_games;
};
