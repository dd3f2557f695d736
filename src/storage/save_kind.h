#pragma once

#include "storage/save_file.h"

#include <functional>

// All that storage knows of one save: enough to upgrade, check and merge it without its game.
struct SaveKind {
    QString name;
    storage::Upgrades upgrades{};
    std::function<bool(const QJsonObject&)> isSound{};
    // One save that keeps what both hold. `ours` wins a tie, and may be empty; `theirs` is sound.
    std::function<QJsonObject(const QJsonObject& ours, const QJsonObject& theirs)> merged{};
    // What the player knows it by, in their language.
    std::function<QString()> title{};

    int version() const { return storage::versionAfter(upgrades); }

    SaveKind titled(std::function<QString()> words) const
    {
        SaveKind kind = *this;
        kind.title = std::move(words);
        return kind;
    }

    // The kind of content that `read` turns into an optional value, and `write` turns back.
    template <typename Read, typename Write, typename Merge>
    static SaveKind of(QString name, Read read, Write write, Merge merge,
                       const storage::Upgrades& upgrades = {})
    {
        return {std::move(name), upgrades,
                [read](const QJsonObject& json) { return read(json).has_value(); },
                [read, write, merge](const QJsonObject& ours, const QJsonObject& theirs) {
                    const auto first = read(ours);
                    const auto second = read(theirs);
                    return first && second ? write(merge(*first, *second)) : theirs;
                }};
    }
};

using SaveKinds = QList<SaveKind>;
