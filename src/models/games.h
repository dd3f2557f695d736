#pragma once

#include "models/maze/maze_game.h"
#include "models/yard/yard_game.h"

// Every game, and which of them is in sight.
class Games : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString current READ current WRITE open NOTIFY changed)
    Q_PROPERTY(YardGame* yard READ yard CONSTANT)
    Q_PROPERTY(MazeGame* maze READ maze CONSTANT)

public:
    static constexpr QLatin1String yardName{"yard"};
    static constexpr QLatin1String mazeName{"arrow-maze"};

    Games(SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    static QStringList names() { return {yardName, mazeName}; }
    QString current() const { return m_current; }
    YardGame* yard() { return &m_yard; }
    MazeGame* maze() { return &m_maze; }

    // Shows a game as it was left. Any other name shows the yard.
    void open(const QString& name);
    void retranslate();

signals:
    void changed();

private:
    Settings& m_settings;
    YardGame m_yard;
    MazeGame m_maze;
    QString m_current;
};
