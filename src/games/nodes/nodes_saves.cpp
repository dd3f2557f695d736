#include "games/nodes/nodes_saves.h"

#include "games/nodes/nodes_model.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/level_set.h"
#include "games/nodes/rules/levels.h"

namespace nodes_saves {
namespace {

QJsonObject levelToJson(const nodes::Level& level)
{
    return {{"code", QString::fromStdString(nodes::codeOf(level.puzzle))},
            {"seed", QString::number(level.seed)},
            {"level", level.number}};
}

std::shared_ptr<const nodes::Level> levelFrom(const QJsonValue& json)
{
    const auto puzzle = nodes::readCode(json["code"].toString().toStdString());
    const int number = json["level"].toInt(-1);
    bool hasSeed = false;
    const std::uint64_t seed = json["seed"].toString().toULongLong(&hasSeed);
    if (!puzzle || !hasSeed || number < 0 ||
        number > (puzzle->posts.empty() ? nodes::lastLevel : nodes::set::lastLevel)) {
        return nullptr;
    }
    return std::make_shared<const nodes::Level>(nodes::Level{*puzzle, seed, number});
}

QJsonObject positionToJson(const nodes::Position& position)
{
    QJsonArray places;
    for (const nodes::Point node : position.nodes) {
        places << node.x << node.y;
    }
    return {{"nodes", places}, {"moves", position.moves}};
}

bool readPosition(const QJsonValue& json, nodes::Position& position)
{
    const QJsonArray places = json["nodes"].toArray();
    if (places.size() != 2 * std::ssize(position.puzzle->puzzle.start)) {
        return false;
    }
    for (qsizetype i = 0; i < places.size(); i += 2) {
        position.nodes.push_back({places[i].toInt(), places[i + 1].toInt()});
    }
    position.moves = json["moves"].toInt(-1);
    return storage::isCount(position.moves) &&
           nodes::canStand(position.puzzle->puzzle, position.nodes);
}

} // namespace

PuzzleSaves<nodes::Rules> games()
{
    return {gameFrom, toJson};
}

SaveKinds kinds()
{
    const auto part = [](GameInfo::Words save) {
        return PuzzleModel::part(NodesModel::title, save);
    };
    return PuzzleModel::savesOf("nodes", NodesModel::title, games()) +
           SaveKinds{games().kind("nodes-levels").titled(part([] {
                         return NodesModel::tr("Free play");
                     })),
                     games().kind("nodes-classic").titled(part([] {
                         return NodesModel::tr("Classic");
                     }))};
}

QJsonObject toJson(const nodes::Game& game)
{
    return storage::gameToJson(game, levelToJson, positionToJson);
}

std::optional<nodes::Game> gameFrom(const QJsonObject& json)
{
    return storage::gameFrom<nodes::Position>(json, levelFrom, readPosition);
}

} // namespace nodes_saves
