#pragma once

#include "models/dig/dig_model.h"
#include "models/maze/maze_game.h"
#include "models/nodes/nodes_model.h"
#include "models/yard/yard_game.h"
#include "shell/game_host.h"

// A GameHost that knows its games by type.
class Games : public QObject {
    Q_OBJECT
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
    static constexpr QLatin1String stationName = GameHost::stationName;

    Games(SaveFolder& saves, Settings& settings, QObject* parent = nullptr);
    explicit Games(GameHost& host, QObject* parent = nullptr);

    static QStringList names() { return {yardName, mazeName, nodesName, digName, stationName}; }
    GameHost& host() { return m_host; }
    QString current() const { return m_host.current(); }
    YardGame* yard() { return static_cast<YardGame*>(m_host.modelOf(yardName)); }
    MazeGame* maze() { return static_cast<MazeGame*>(m_host.modelOf(mazeName)); }
    bool hasMaze() const { return m_host.isMade(mazeName); }
    NodesModel* nodes() { return static_cast<NodesModel*>(m_host.modelOf(nodesName)); }
    DigModel* dig() { return static_cast<DigModel*>(m_host.modelOf(digName)); }
    StationModel* station() { return m_host.station(); }
    Q_INVOKABLE int starsOf(const QString& name) { return m_host.starsOf(name); }

    void open(const QString& name) { m_host.open(name); }
    void retranslate() { m_host.retranslate(); }

signals:
    void changed();
    void mazeMade();

private:
    GameHost& m_host;
};
