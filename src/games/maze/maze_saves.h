#pragma once

#include "games/maze/rules/pack.h"
#include "games/maze/rules/play.h"
#include "session/puzzle_saves.h"
#include "session/shelf.h"
#include "storage/bests.h"
#include "storage/history_json.h"

// The content of Arrow Maze's saves, as docs/technical/saves.md describes it. Each reader gives
// nothing if anything is amiss.
namespace maze_saves {

inline constexpr QLatin1String gameName("maze-game");
inline constexpr QLatin1String recordsName("maze-records");
inline constexpr QLatin1String logName("maze-log");
inline constexpr QLatin1String editorName("maze-editor");
inline constexpr QLatin1String setStarsName("maze-set-stars");
inline constexpr QLatin1String winsName("maze-wins");
inline constexpr QLatin1String packName("maze-pack");
inline constexpr QLatin1String foundName("maze-found");
inline constexpr Bests::Format foundFormat{QLatin1String("found"), 1};

// This keeps the save under the size limit.
inline constexpr int mostPacked = 5000;

struct Draft {
    maze::Board board{};
    QString name{};

    bool operator==(const Draft&) const = default;
};

using Drafts = core::History<Draft>;

PuzzleSaves<maze::Rules> games();
Shelf::Format shelf();
SaveKinds kinds();

// Unlike QString::fromStdString, it keeps a U+FEFF at the start.
QString nameOf(const maze::Origin& origin);

QJsonObject toJson(const maze::Game& game);
QJsonObject toJson(const Drafts& drafts);
// The boards of the first, and then those that only the second has.
maze::Pack bothPacks(maze::Pack first, const maze::Pack& second);
QJsonObject packToJson(const maze::Pack& pack);

std::optional<maze::Game> gameFrom(const QJsonObject& json);
std::optional<Drafts> draftsFrom(const QJsonObject& json);
std::optional<maze::Pack> packFrom(const QJsonObject& json);

} // namespace maze_saves
