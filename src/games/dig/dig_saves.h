#pragma once

#include "games/dig/rules/play.h"
#include "session/puzzle_saves.h"
#include "storage/bests.h"

#include <QJsonObject>

#include <optional>

// The content of a save of Dig Site, as docs/technical/saves.md describes it.
namespace dig_saves {

inline constexpr QLatin1String relicsName("dig-shelf");
inline constexpr Bests::Format relicsFormat{QLatin1String("found"), 1};
inline constexpr QLatin1String scoresName("dig-scores");
inline constexpr Bests::Format scoresFormat{QLatin1String("scores"),
                                            std::numeric_limits<int>::max()};

PuzzleSaves<dig::Rules> games();
SaveKinds kinds();

QJsonObject toJson(const dig::Game& game);
std::optional<dig::Game> gameFrom(const QJsonObject& json);

} // namespace dig_saves
