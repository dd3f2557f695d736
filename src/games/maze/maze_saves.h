#pragma once

#include "games/maze/rules/game.h"
#include "games/maze/rules/pack.h"
#include "session/puzzle_saves.h"
#include "storage/bests.h"
#include "storage/history_json.h"
#include "storage/named.h"

// The content of Arrow Maze's saves, as docs/saves.md describes it. Each reader gives nothing if
// anything is amiss.
namespace maze_saves {

inline constexpr QLatin1String gameName("maze-game");
inline constexpr QLatin1String recordsName("maze-records");
inline constexpr QLatin1String logName("maze-log");
inline constexpr QLatin1String editorName("maze-editor");
inline constexpr QLatin1String boardsName("maze-boards");
inline constexpr QLatin1String setStarsName("maze-set-stars");
inline constexpr QLatin1String winsName("maze-wins");
inline constexpr QLatin1String packName("maze-pack");
inline constexpr QLatin1String foundName("maze-found");
inline constexpr Bests::Format foundFormat{QLatin1String("found"), 1};

// These keep every save under the size limit.
using storage::longestName;
using storage::mostEntries;
inline constexpr int mostBoards = storage::mostNamed;
inline constexpr int mostPacked = 5000;

struct Draft {
    maze::Board board{};
    QString name{};

    bool operator==(const Draft&) const = default;
};

using Drafts = core::History<Draft>;
// By the board's id.
using Stars = Bests::Values;
// By the player's name for each.
using Boards = QMap<QString, maze::Board>;

PuzzleSaves<maze::Position> games();
SaveKinds kinds();

// Unlike QString::fromStdString, it keeps a U+FEFF at the start.
QString nameOf(const maze::Origin& origin);

QJsonObject toJson(const maze::Game& game);
QJsonObject toJson(const Drafts& drafts);
QJsonObject toJson(const Stars& stars);
QJsonObject toJson(const Boards& boards);
// The boards of the first, and then those that only the second has.
maze::Pack bothPacks(maze::Pack first, const maze::Pack& second);
QJsonObject packToJson(const maze::Pack& pack);

std::optional<maze::Game> gameFrom(const QJsonObject& json);
std::optional<Drafts> draftsFrom(const QJsonObject& json);
std::optional<Stars> starsFrom(const QJsonObject& json);
std::optional<Boards> boardsFrom(const QJsonObject& json);
std::optional<maze::Pack> packFrom(const QJsonObject& json);

} // namespace maze_saves
