#pragma once

#include "core/history.h"
#include "core/standing.h"
#include "storage/save_kind.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>

// An undo history as a save holds it. Each reader gives nothing if anything is amiss.
namespace storage {

// This keeps a save under the size limit.
inline constexpr std::size_t mostEntries = 1000;

// Whether a number of moves or points makes sense, and leaves room to count on.
inline bool isCount(int number)
{
    return number >= 0 && number < 1'000'000'000;
}

// Help is false, "move" or true.
inline QJsonValue helpToJson(core::Help help)
{
    return help == core::Help::OneMove ? QJsonValue("move") : QJsonValue(help == core::Help::More);
}

inline core::Help helpFrom(const QJsonValue& json)
{
    return json.toBool()    ? core::Help::More
           : json == "move" ? core::Help::OneMove
                            : core::Help::None;
}

// The newest entries, or as late a stretch as still holds the cursor.
template <typename T>
core::History<T> recentPart(const core::History<T>& history)
{
    const std::size_t size = history.entries().size();
    const std::size_t first = std::min(history.cursor(), size - std::min(size, mostEntries));
    const T* entries = history.entries().data();
    return {{entries + first, entries + std::min(size, first + mostEntries)},
            history.cursor() - first};
}

// Undo leads from the start of `top` into `under`.
template <typename T>
core::History<T> stacked(const core::History<T>& top, const core::History<T>& under)
{
    std::vector<T> entries(under.entries().data(), &under.current() + 1);
    entries.insert(entries.end(), top.entries().begin(), top.entries().end());
    return {std::move(entries), under.cursor() + 1 + top.cursor()};
}

// Whether `game` has come through every position that `other` has, in the same order.
template <typename T, typename Same>
bool continues(const core::History<T>& game, const core::History<T>& other, Same same)
{
    std::size_t matched = 0;
    for (std::size_t i = 0; i <= game.cursor() && matched <= other.cursor(); ++i) {
        matched += same(game.entries()[i], other.entries()[matched]) ? 1 : 0;
    }
    return matched > other.cursor();
}

// One history for two. One that was never played, or that the other continues, is left out.
// Otherwise they are stacked, with ours in play unless only theirs is under way.
template <typename T, typename Same, typename IsUnderWay>
core::History<T> joined(const core::History<T>& ours, const core::History<T>& theirs, Same same,
                        IsUnderWay isUnderWay)
{
    const auto addsNothing = [&](const core::History<T>& game, const core::History<T>& to) {
        return continues(to, game, same) ||
               (game.entries().size() == 1 && !isUnderWay(game.current()) &&
                (to.entries().size() > 1 || isUnderWay(to.current())));
    };
    if (addsNothing(theirs, ours)) {
        return ours;
    }
    if (addsNothing(ours, theirs)) {
        return theirs;
    }
    return isUnderWay(theirs.current()) && !isUnderWay(ours.current()) ? stacked(theirs, ours)
                                                                       : stacked(ours, theirs);
}

// The kind of a save that holds an editor's history.
template <typename T>
SaveKind historyKind(const QString& name,
                     std::optional<core::History<T>> (*read)(const QJsonObject&),
                     QJsonObject (*write)(const core::History<T>&))
{
    return SaveKind::of(name, read, write, [](const auto& ours, const auto& theirs) {
        return joined(ours, theirs, std::equal_to(), [](const T&) { return false; });
    });
}

template <typename T, typename Write>
QJsonObject historyToJson(const core::History<T>& history, Write write)
{
    const core::History<T> recent = recentPart(history);
    QJsonArray entries;
    for (const T& entry : recent.entries()) {
        entries.append(write(entry));
    }
    return {{"entries", entries}, {"cursor", static_cast<int>(recent.cursor())}};
}

template <typename T, typename Read>
std::optional<core::History<T>> historyFrom(const QJsonObject& json, Read read)
{
    std::vector<T> entries;
    for (const QJsonValue each : json["entries"].toArray()) {
        std::optional<T> entry = read(each);
        if (!entry) {
            return std::nullopt;
        }
        entries.push_back(std::move(*entry));
    }
    const auto cursor = static_cast<std::size_t>(json["cursor"].toInt(-1));
    if (cursor >= entries.size()) {
        return std::nullopt;
    }
    return core::History<T>(std::move(entries), cursor);
}

// Writes a history of positions that each have a shared `puzzle` and a `help`. Each
// puzzle is written once.
template <typename Position, typename WritePuzzle, typename Write>
QJsonObject gameToJson(const core::History<Position>& game, WritePuzzle writePuzzle, Write write)
{
    QJsonArray puzzles;
    QHash<const void*, int> indices;
    QJsonObject json = historyToJson(game, [&](const Position& position) {
        if (!indices.contains(position.puzzle.get())) {
            indices[position.puzzle.get()] = static_cast<int>(puzzles.size());
            puzzles.append(writePuzzle(*position.puzzle));
        }
        QJsonObject entry = write(position);
        entry["puzzle"] = indices[position.puzzle.get()];
        entry["helped"] = helpToJson(position.help);
        return entry;
    });
    json["puzzles"] = puzzles;
    return json;
}

// `read` fills in the rest of a position that has its puzzle, and says whether it made sense.
template <typename Position, typename ReadPuzzle, typename Read>
std::optional<core::History<Position>> gameFrom(const QJsonObject& json, ReadPuzzle readPuzzle,
                                                Read read)
{
    QList<decltype(Position::puzzle)> puzzles;
    for (const QJsonValue each : json["puzzles"].toArray()) {
        puzzles.append(readPuzzle(each));
    }
    return historyFrom<Position>(json, [&](const QJsonValue& entry) {
        Position position{puzzles.value(entry["puzzle"].toInt(-1))};
        position.help = helpFrom(entry["helped"]);
        return position.puzzle && read(entry, position) ? std::optional(position) : std::nullopt;
    });
}

} // namespace storage
