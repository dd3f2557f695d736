#pragma once

#include "models/dig/dig_model.h"
#include "models/maze/maze_game.h"
#include "models/nodes/nodes_model.h"
#include "models/station/station_model.h"
#include "models/yard/yard_game.h"

// Every game and the station, and which of them is in sight.
class Games : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString current READ current WRITE open NOTIFY changed)
    Q_PROPERTY(YardGame* yard READ yard CONSTANT)
    Q_PROPERTY(MazeGame* maze READ maze CONSTANT)
    Q_PROPERTY(NodesModel* nodes READ nodes CONSTANT)
    Q_PROPERTY(DigModel* dig READ dig CONSTANT)
    Q_PROPERTY(StationModel* station READ station CONSTANT)

public:
    static constexpr QLatin1String yardName{"yard"};
    static constexpr QLatin1String mazeName{"arrow-maze"};
    static constexpr QLatin1String nodesName{"nodes"};
    static constexpr QLatin1String digName{"dig-site"};
    static constexpr QLatin1String stationName{"station"};

    Games(SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    static QStringList names() { return {yardName, mazeName, nodesName, digName, stationName}; }
    static SaveKinds saveKinds();
    QString current() const { return m_current; }
    YardGame* yard() { return &m_yard; }
    // Made on first use, since it reads all of its saves at once.
    MazeGame* maze();
    bool hasMaze() const { return m_maze != nullptr; }
    NodesModel* nodes() { return &m_nodes; }
    DigModel* dig() { return &m_dig; }
    StationModel* station() { return &m_station; }
    Q_INVOKABLE int starsOf(const QString& name);

    // Shows a game as it was left. Any other name shows the yard.
    void open(const QString& name);
    void retranslate();

signals:
    void changed();
    void mazeMade();

private:
    SaveFolder& m_saves;
    Settings& m_settings;
    YardGame m_yard;
    std::unique_ptr<MazeGame> m_maze;
    int m_mazeStarsAtLaunch;
    NodesModel m_nodes;
    DigModel m_dig;
    StationModel m_station;
    QString m_current;
};
