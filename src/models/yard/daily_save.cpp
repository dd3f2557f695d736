#include "models/yard/daily_save.h"

#include "models/yard/save_format.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <map>

namespace daily_save {
namespace {

using Games = QList<QJsonObject>;

int dayOf(const QJsonObject& game)
{
    return game["attempts"][0]["yard"]["day"].toInt();
}

Games gamesOf(QJsonObject content)
{
    const QJsonArray others = content.take("otherDays").toArray();
    Games games = content.isEmpty() ? Games() : Games{content};
    for (const QJsonValue each : others) {
        games.append(each.toObject());
    }
    return games;
}

QJsonObject contentOf(const Games& games)
{
    constexpr qint64 forEnvelope = 1024;
    qint64 room = storage::maxSaveBytes - forEnvelope;
    QJsonArray kept;
    for (const QJsonObject& game : games.mid(0, mostDays)) {
        room -= QJsonDocument(game).toJson(QJsonDocument::Compact).size() + 1;
        if (room < 0 && !kept.isEmpty()) {
            break;
        }
        kept.append(game);
    }
    if (kept.isEmpty()) {
        return {};
    }
    QJsonObject content = kept.takeAt(0).toObject();
    if (!kept.isEmpty()) {
        content["otherDays"] = kept;
    }
    return content;
}

// Version 1 had one history for all days, in which a day could begin twice.
QJsonObject splitByDay(const QJsonObject& content)
{
    const auto game = save_format::gameFrom(content, yard::Mode::Daily);
    if (!game) {
        return content;
    }
    std::map<int, std::vector<yard::Position>> entries;
    std::map<int, std::size_t> cursors;
    for (std::size_t i = 0; i < game->entries().size(); ++i) {
        const int day = game->entries()[i].setup->day;
        std::vector<yard::Position>& ofDay = entries[day];
        ofDay.push_back(game->entries()[i]);
        ofDay.back().setup = ofDay.front().setup;
        if (i <= game->cursor() || day != game->current().setup->day) {
            cursors[day] = ofDay.size() - 1;
        }
    }
    Days days;
    for (const auto& [day, positions] : entries) {
        days.emplace(days.begin(), positions, cursors[day]);
        if (std::any_of(positions.begin(), positions.end(),
                        std::mem_fn(&yard::Position::helpSeen))) {
            yard::markHelpSeen(days.front());
        }
    }
    return withDayFirst(toJson(days), game->current().setup->day);
}

Days merged(Days ours, const Days& theirs)
{
    for (const yard::Game& game : theirs) {
        const auto same = std::find_if(ours.begin(), ours.end(), [&](const yard::Game& each) {
            return each.current().setup->day == game.current().setup->day;
        });
        if (same == ours.end()) {
            ours.push_back(game);
            continue;
        }
        const bool helped = same->current().helpSeen || game.current().helpSeen;
        *same = save_format::joined(*same, game);
        same->amend([helped, setup = same->current().setup](yard::Position& each) {
            each.helpSeen = helped;
            each.setup = *each.setup == *setup ? setup : each.setup;
        });
    }
    return ours;
}

} // namespace

SaveKind kind()
{
    return SaveKind::of(save_format::nameOf(yard::Mode::Daily), daysFrom, toJson, merged,
                        {splitByDay});
}

QJsonObject toJson(const Days& days)
{
    Games games;
    for (const yard::Game& game : days) {
        games.append(save_format::toJson(game));
    }
    return contentOf(games);
}

std::optional<Days> daysFrom(const QJsonObject& json)
{
    Days days;
    for (const QJsonObject& each : gamesOf(json)) {
        auto game = save_format::gameFrom(each, yard::Mode::Daily);
        if (!game) {
            return std::nullopt;
        }
        days.push_back(std::move(*game));
    }
    return days.empty() ? std::nullopt : std::optional(std::move(days));
}

QJsonObject withGame(const QJsonObject& content, const QJsonObject& game)
{
    Games games = gamesOf(content);
    games.removeIf([&](const QJsonObject& each) { return dayOf(each) == dayOf(game); });
    return contentOf(Games{game} + games);
}

QJsonObject withDayFirst(const QJsonObject& content, int day)
{
    for (const QJsonObject& game : gamesOf(content)) {
        if (dayOf(game) == day) {
            return withGame(content, game);
        }
    }
    return content;
}

} // namespace daily_save
