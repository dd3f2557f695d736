#include "games/yard/daily_save.h"

#include "games/yard/yard_saves.h"

#include <QJsonArray>

#include <algorithm>

namespace daily_save {
namespace {

// Version 1 had one history for all days, in which a day could begin twice.
QJsonObject splitByDay(const QJsonObject& content)
{
    const PuzzleSaves<yard::Rules> format = yard_saves::gamesOf(yard::Mode::Daily);
    const auto all = format.read(content);
    if (!all) {
        return content;
    }
    QJsonArray days;
    for (yard::Game& game : PuzzleSaves<yard::Rules>::split(*all)) {
        const core::Help help = std::ranges::max(game.entries(), {}, &yard::Position::help).help;
        game.amend([help, setup = game.current().setup](yard::Position& each) {
            each.setup = setup;
            each.help = yard::isSolved(each.yard) ? each.help : help;
        });
        days.append(format.write(game));
    }
    QJsonObject first = days.takeAt(0).toObject();
    first["otherDays"] = days;
    return first;
}

// Version 2 was the game of the day last opened, with the other days' games inside it.
QJsonObject listDays(const QJsonObject& content)
{
    const PuzzleSaves<yard::Rules> format = yard_saves::gamesOf(yard::Mode::Daily);
    QJsonArray days = content["otherDays"].toArray();
    days.prepend(content);
    std::vector<yard::Game> games;
    for (const QJsonValue day : std::as_const(days)) {
        auto game = format.read(day.toObject());
        if (!game) {
            return content;
        }
        games.push_back(std::move(*game));
    }
    return format.toJson(games);
}

} // namespace

storage::Upgrades upgrades()
{
    return {splitByDay, listDays};
}

} // namespace daily_save
