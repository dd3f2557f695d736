#pragma once

#include "app/catalogue.h"
#include "games/dig/dig_model.h"
#include "games/goods/goods_game.h"
#include "games/maze/maze_game.h"
#include "games/nodes/nodes_model.h"
#include "games/yard/yard_game.h"
#include "shell/game_host.h"

// The whole catalogue, with each game by its type.
struct Games : GameHost {
    Games(SaveFolder& saves, Settings& settings) : GameHost(catalogue(), saves, settings) {}

    YardGame* yard() { return qobject_cast<YardGame*>(modelOf("yard")); }
    MazeGame* maze() { return qobject_cast<MazeGame*>(modelOf("arrow-maze")); }
    NodesModel* nodes() { return qobject_cast<NodesModel*>(modelOf("nodes")); }
    DigModel* dig() { return qobject_cast<DigModel*>(modelOf("dig-site")); }
};
