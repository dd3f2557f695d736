#pragma once

#include "games/yard/records.h"

#include <QJsonObject>

#include <optional>

// The content of the yard's saves, as docs/saves.md describes it.
namespace save_format {

// A game keeps this many starts, each a new yard or a restart. Older ones are left out of its save.
inline constexpr int mostAttempts = 200;

QJsonObject toJson(const yard::Game& game);
// Replays every move through the rules. Empty if anything is amiss.
std::optional<yard::Game> gameFrom(const QJsonObject& json, yard::Mode mode);

QJsonObject toJson(const yard::Records& records);
std::optional<yard::Records> recordsFrom(const QJsonObject& json);

} // namespace save_format
