#pragma once

#include "core/play_rules.h"
#include "storage/game_list.h"
#include "storage/history_json.h"
#include "storage/save_folder.h"

#include <QCryptographicHash>

#include <map>

// Reads, writes and merges a save that keeps each puzzle's game under its own key.
template <core::Rules R>
struct PuzzleSaves {
    using Position = R::Position;
    using Game = core::History<Position>;
    // The one last in play comes first.
    using Games = std::vector<Game>;

    // One game's format.
    std::optional<Game> (*read)(const QJsonObject&);
    QJsonObject (*write)(const Game&);

    // Version 1 of such a save was one history for all of its puzzles.
    SaveKind kind(const QString& name) const
    {
        return kind(name, {[*this](const QJsonObject& old) { return splitByPuzzle(old); }});
    }

    SaveKind kind(const QString& name, const storage::Upgrades& upgrades) const
    {
        return SaveKind::of(
            name, [*this](const QJsonObject& content) { return gamesFrom(content); },
            [*this](const Games& games) { return contentWithinLimits(entriesOf(games)); },
            [*this](const Games& ours, const Games& theirs) { return merged(ours, theirs); },
            upgrades);
    }

    Games load(SaveFolder& saves, const QString& name) const
    {
        const auto games =
            saves.read(name, [this](const QJsonObject& json) { return gamesFrom(json); });
        return games.value_or(Games());
    }

    // Puts that game first. Unless it `hasChanged`, what another window has saved of it stays.
    void save(SaveFolder& saves, const QString& name, const Game& game, bool hasChanged) const
    {
        const auto put = [*this, kept = game.snapshot(), hasChanged](const QJsonObject& onDisk) {
            using namespace storage;
            return contentWithinLimits(game_list::withFirst(game_list::entriesOf(onDisk),
                                                            entryOf(kept.whole()), hasChanged));
        };
        if (!saves.isUnread(name)) {
            saves.edit(name, put, hasChanged ? digestOf(game) : QStringLiteral("first"));
        }
    }

    std::optional<Games> gamesFrom(const QJsonObject& content) const
    {
        Games games;
        for (const storage::game_list::Entry& entry : storage::game_list::entriesOf(content)) {
            std::optional<Game> game = read(entry.game);
            if (!game) {
                return std::nullopt;
            }
            games.push_back(std::move(*game));
        }
        return games.empty() ? std::nullopt : std::optional(std::move(games));
    }

    QJsonObject toJson(const Games& games) const
    {
        return storage::game_list::contentOf(entriesOf(games));
    }

    // Each puzzle stands where it was last left. One that only redo reached stands at its end.
    static Games split(const Game& all)
    {
        struct Part {
            std::vector<Position> entries;
            std::size_t cursor = 0;
            // The steps by which undo, or else redo, reached it.
            std::size_t distance = 0;
        };
        std::map<std::string, Part> byKey;
        for (std::size_t i = 0; i < all.entries().size(); ++i) {
            Part& part = byKey[R::keyOf(all.entries()[i])];
            if (i <= all.cursor() || part.entries.empty() || part.distance > all.cursor()) {
                part.cursor = part.entries.size();
                part.distance = i <= all.cursor() ? all.cursor() - i : i;
            }
            part.entries.push_back(all.entries()[i]);
        }
        std::map<std::size_t, const Part*> nearestFirst;
        for (const auto& [key, part] : byKey) {
            nearestFirst[part.distance] = &part;
        }
        Games games;
        for (const auto& [distance, part] : nearestFirst) {
            games.emplace_back(part->entries, part->cursor);
        }
        return games;
    }

private:
    QJsonObject splitByPuzzle(const QJsonObject& old) const
    {
        const std::optional<Game> all = read(old);
        return all ? toJson(split(*all)) : old;
    }

    static QString digestOf(const Game& game)
    {
        const QByteArray key = QByteArray::fromStdString(R::keyOf(game.current()));
        return QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(16);
    }

    storage::game_list::Entry entryOf(const Game& game) const
    {
        return {digestOf(game), write(game), R::isUnderWay(game.current()),
                game.entries().size() > 1};
    }

    storage::game_list::Entries entriesOf(const Games& games) const
    {
        storage::game_list::Entries entries;
        for (const Game& game : games) {
            entries.append(entryOf(game));
        }
        return entries;
    }

    QJsonObject contentWithinLimits(const storage::game_list::Entries& entries) const
    {
        return storage::game_list::contentOf(
            storage::game_list::withinLimits(entries, [this](const QJsonObject& json) {
                const std::optional<Game> game = read(json);
                return game ? write(Game(game->current())) : json;
            }));
    }

    // Help is left out of it, since that is the log's to merge.
    bool isSame(Position a, Position b) const
    {
        a.help = b.help = core::Help::None;
        return R::standingOf(a).moves == R::standingOf(b).moves && write(Game(a)) == write(Game(b));
    }

    // Ours stays in play, unless it was never played or they have gone on from it.
    Games merged(Games ours, const Games& theirs) const
    {
        const auto same = [this](const Position& a, const Position& b) { return isSame(a, b); };
        const auto isUnderWay = R::isUnderWay;
        const Game inPlay = ours.front();
        const bool isUnplayed = inPlay.entries().size() == 1 && !isUnderWay(inPlay.current());
        if (isUnplayed && ours.size() == 1) {
            return theirs;
        }
        std::map<std::string, std::size_t> places;
        for (std::size_t i = 0; i < ours.size(); ++i) {
            places.try_emplace(R::keyOf(ours[i].current()), i);
        }
        for (const Game& game : theirs) {
            const auto [place, isNew] = places.try_emplace(R::keyOf(game.current()), ours.size());
            if (isNew) {
                ours.push_back(game);
            } else {
                ours[place->second] = storage::joined(ours[place->second], game, same, isUnderWay);
            }
        }
        if (!isUnderWay(ours.front().current()) &&
            !same(ours.front().current(), inPlay.current())) {
            const auto theirFirst = ours.begin() + static_cast<std::ptrdiff_t>(
                                                       places[R::keyOf(theirs.front().current())]);
            std::rotate(ours.begin(), theirFirst, theirFirst + 1);
        }
        return ours;
    }
};
