#include "games/dig/dig_saves.h"

#include "games/dig/dig_model.h"
#include "games/dig/rules/code.h"
#include "games/dig/rules/digs.h"
#include "games/dig/rules/level_set.h"

namespace dig_saves {
namespace {

QJsonObject siteToJson(const dig::Site& site)
{
    return {{"code", QString::fromStdString(dig::codeOf(site))}, {"dig", site.number}};
}

std::shared_ptr<const dig::Site> siteFrom(const QJsonValue& json)
{
    const auto site = dig::readSite(json["code"].toString().toStdString());
    const int number = json["dig"].toInt(-1);
    if (!site || number < 0 ||
        number > (site->solution.empty() ? dig::lastDig : dig::set::lastLevel)) {
        return nullptr;
    }
    return std::make_shared<const dig::Site>(dig::Site{site->start, number, site->solution});
}

QJsonObject positionToJson(const dig::Position& position)
{
    return {{"code", QString::fromStdString(dig::codeOf(position.state))},
            {"score", position.state.score},
            {"moves", position.moves}};
}

bool readPosition(const QJsonValue& json, dig::Position& position)
{
    const auto state = dig::readCode(json["code"].toString().toStdString());
    if (!state) {
        return false;
    }
    position.state = *state;
    position.state.score = json["score"].toInt(-1);
    position.moves = json["moves"].toInt(-1);
    return storage::isCount(position.moves) && storage::isCount(position.state.score);
}

} // namespace

PuzzleSaves<dig::Rules> games()
{
    return {gameFrom, toJson};
}

SaveKinds kinds()
{
    const auto part = [](GameInfo::Words save) { return PuzzleModel::part(DigModel::title, save); };
    return PuzzleModel::savesOf("dig", DigModel::title, games()) +
           SaveKinds{
               games().kind("dig-overtime").titled(part([] { return DigModel::tr("Overtime"); })),
               games().kind("dig-digs").titled(part([] { return DigModel::tr("Lucky digs"); })),
               games().kind("dig-endless").titled(part([] { return DigModel::tr("Endless"); })),
               relicsFormat.kind(relicsName).titled(part([] { return DigModel::tr("Shelf"); })),
               scoresFormat.kind(scoresName).titled(part([] { return DigModel::tr("Records"); }))};
}

QJsonObject toJson(const dig::Game& game)
{
    return storage::gameToJson(game, siteToJson, positionToJson);
}

std::optional<dig::Game> gameFrom(const QJsonObject& json)
{
    return storage::gameFrom<dig::Position>(json, siteFrom, readPosition);
}

} // namespace dig_saves
