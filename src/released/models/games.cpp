#include "models/games.h"

#include "app/catalogue.h"

Games::Games(SaveFolder& saves, Settings& settings, QObject* parent)
    : Games(*new GameHost(catalogue(), saves, settings), parent)
{
    m_host.setParent(this);
}

Games::Games(GameHost& host, QObject* parent) : QObject(parent), m_host(host)
{
    connect(&host, &GameHost::changed, this, &Games::changed);
    connect(&host, &GameHost::made, this, [this](const QString& name) {
        if (name == mazeName) {
            emit mazeMade();
        }
    });
}
