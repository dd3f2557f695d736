#pragma once

#include "games/yard/rules/play.h"
#include "games/yard/rules/records.h"
#include "session/histories.h"
#include "storage/bests.h"

#include <QJsonObject>

#include <optional>

// The content of the yard's saves, as docs/technical/saves.md describes it.
namespace yard_saves {

inline constexpr QLatin1String recordsName("yard-records");
inline constexpr QLatin1String logName("yard-log");
inline constexpr QLatin1String lessonStarsName("yard-lesson-stars");
// The most stars of a run, by the number of levels that it cleared.
inline constexpr QLatin1String runsName("yard-runs");
inline constexpr Bests::Format runs{QLatin1String("stars"), 3 * yard::lastLevel};
QString nameOf(yard::Mode mode);
// For a mode that has a game for each puzzle.
PuzzleSaves<yard::Rules> gamesOf(yard::Mode mode);
Histories<yard::Rules>::Store storeIn(SaveFolder& saves);
SaveKinds kinds();

// A game keeps this many starts, each a new yard or a restart, and this many moves in all. Older
// ones are left out of its save.
inline constexpr int mostAttempts = 200;
inline constexpr int mostKeptMoves = 50'000;

QJsonObject toJson(const yard::Game& game);
// Replays every move through the rules. Empty if anything is amiss.
std::optional<yard::Game> gameFrom(const QJsonObject& json, yard::Mode mode);
// One game for two of a mode, as storage::joined makes it. Of two runs, the one at the higher level
// is in play.
yard::Game joined(const yard::Game& ours, const yard::Game& theirs);

QJsonObject toJson(const yard::Records& records);
std::optional<yard::Records> recordsFrom(const QJsonObject& json);

} // namespace yard_saves
