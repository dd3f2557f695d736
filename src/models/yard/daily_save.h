#pragma once

#include "games/yard/game.h"
#include "storage/save_kind.h"

#include <optional>

// The daily yard's save, which has a game for each day. See docs/saves.md.
namespace daily_save {

// The days that were opened longest ago are left out.
inline constexpr int mostDays = 100;

// Each holds one day's yard. The one that was opened last comes first.
using Days = std::vector<yard::Game>;

SaveKind kind();

QJsonObject toJson(const Days& days);
std::optional<Days> daysFrom(const QJsonObject& json);

// These two change a save's content without replaying it, and put that day first.
QJsonObject withGame(const QJsonObject& content, const QJsonObject& game);
QJsonObject withDayFirst(const QJsonObject& content, int day);

} // namespace daily_save
