#pragma once

#include "games/dig/game.h"

#include <QJsonObject>

#include <optional>

// The content of a save of Dig Site, as docs/saves.md describes it.
namespace dig_saves {

QJsonObject toJson(const dig::Game& game);
std::optional<dig::Game> gameFrom(const QJsonObject& json);

} // namespace dig_saves
