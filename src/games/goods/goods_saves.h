#pragma once

#include "games/goods/roster.h"
#include "games/goods/rules/play.h"
#include "session/puzzle_saves.h"
#include "session/shelf.h"
#include "storage/bests.h"
#include "storage/history_json.h"

// The content of the goods yard's saves, as docs/technical/saves.md describes it. Each reader gives
// nothing if anything is amiss.
namespace goods_saves {

inline constexpr QLatin1String settingsGroup("goods-yard");
inline constexpr QLatin1String lineName("goods-line");
inline constexpr QLatin1String lineStarsName("goods-line-stars");
inline constexpr QLatin1String arrivalsName("goods-arrivals");
inline constexpr QLatin1String dailyName("goods-daily");
inline constexpr QLatin1String dailyStarsName("goods-daily-stars");
inline constexpr QLatin1String dailyStreakName("goods-daily-streak");
inline constexpr QLatin1String inglenookName("goods-inglenook");
inline constexpr QLatin1String ownName("goods-own");
inline constexpr QLatin1String recordsName("goods-records");
inline constexpr QLatin1String logName("goods-log");
inline constexpr QLatin1String editorName("goods-editor");

inline constexpr Bests::Format arrivals{QLatin1String("seen"), 1};
inline constexpr Bests::Format onTime{QLatin1String("onTime"), 1};

// A job in the editor. It need not be sound yet.
struct Draft {
    goods::Job job{};
    QString name{};
    // The layout that it is a job of, if any, and that layout's wagons.
    QString layout{};
    Roster roster{};

    bool operator==(const Draft&) const = default;
};

using Drafts = core::History<Draft>;

PuzzleSaves<goods::Rules> games();
Shelf::Format shelf();
Shelf::Format layouts();
SaveKinds kinds();

// A layout as its shelf holds it. Its name is the shelf's to keep.
std::string textOfLayout(Draft draft);
std::optional<Draft> layoutFrom(const std::string& text);

QJsonObject toJson(const goods::Game& game);
QJsonObject toJson(const Drafts& drafts);

std::optional<goods::Game> gameFrom(const QJsonObject& json);
std::optional<Drafts> draftsFrom(const QJsonObject& json);

} // namespace goods_saves
