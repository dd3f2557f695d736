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

PuzzleSaves<dig::Position> games()
{
    return {{.puzzleOf = [](const dig::Position& each) -> const void* { return each.puzzle.get(); },
             .codeOf = [](const dig::Position& each) { return dig::codeOf(each.puzzle->start); },
             .movesOf = [](const dig::Position& each) { return each.moves; },
             .isWon = [](const dig::Position& each) { return dig::isWon(each.state); },
             .helped = &dig::Position::helped,
             .ownUnderWay =
                 [](const dig::Position& each) {
                     return each.moves > 0 && !dig::isWon(each.state) && !dig::isLost(each.state);
                 }},
            gameFrom,
            toJson};
}

SaveKinds kinds()
{
    const auto part = [](const char* name) {
        //: A game and one of its saves, such as "Nodes: Classic".
        return [name] {
            return DigModel::tr("%1: %2").arg(DigModel::tr("Dig Site"), DigModel::tr(name));
        };
    };
    return {games().kind("dig-set").titled(part(QT_TRANSLATE_NOOP("DigModel", "Puzzles"))),
            Bests::stars.kind("dig-set-stars").titled(part(QT_TRANSLATE_NOOP("DigModel", "Stars"))),
            games().kind("dig-overtime").titled(part(QT_TRANSLATE_NOOP("DigModel", "Overtime"))),
            games().kind("dig-digs").titled(part(QT_TRANSLATE_NOOP("DigModel", "Lucky digs"))),
            games().kind("dig-endless").titled(part(QT_TRANSLATE_NOOP("DigModel", "Endless"))),
            games().kind("dig-own").titled(part(QT_TRANSLATE_NOOP("DigModel", "Codes"))),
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
