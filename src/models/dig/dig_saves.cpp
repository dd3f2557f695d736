#include "models/dig/dig_saves.h"

#include "games/dig/code.h"
#include "games/dig/digs.h"
#include "models/dig/dig_model.h"

namespace dig_saves {
namespace {

QJsonObject siteToJson(const dig::Site& site)
{
    return {{"code", QString::fromStdString(dig::codeOf(site.start))}, {"dig", site.number}};
}

std::shared_ptr<const dig::Site> siteFrom(const QJsonValue& json)
{
    const auto start = dig::readCode(json["code"].toString().toStdString());
    const int number = json["dig"].toInt(-1);
    if (!start || number < 0 || number > dig::lastDig) {
        return nullptr;
    }
    return std::make_shared<const dig::Site>(dig::Site{*start, number});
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

SaveKinds kinds()
{
    const auto part = [](const char* name) {
        //: A game and one of its saves, such as "Nodes: Classic".
        return [name] {
            return DigModel::tr("%1: %2").arg(DigModel::tr("Dig Site"), DigModel::tr(name));
        };
    };
    return {storage::historyKind("dig-digs", gameFrom, toJson)
                .titled(part(QT_TRANSLATE_NOOP("DigModel", "Digs"))),
            storage::historyKind("dig-endless", gameFrom, toJson)
                .titled(part(QT_TRANSLATE_NOOP("DigModel", "Endless"))),
            storage::historyKind("dig-own", gameFrom, toJson)
                .titled(part(QT_TRANSLATE_NOOP("DigModel", "Codes"))),
            Bests::stars.kind("dig-records").titled(part(QT_TRANSLATE_NOOP("DigModel", "Stars"))),
            PuzzleLog::kind("dig-log").titled(part(QT_TRANSLATE_NOOP("DigModel", "Help"))),
            relicsFormat.kind(relicsName).titled(part(QT_TRANSLATE_NOOP("DigModel", "Shelf"))),
            scoresFormat.kind(scoresName).titled(part(QT_TRANSLATE_NOOP("DigModel", "Records")))};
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
