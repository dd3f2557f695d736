#pragma once

#include "core/result.h"
#include "storage/save_kind.h"

#include <QMap>

// All of a player's saves and settings as one file. See docs/technical/saves.md.
namespace storage {

inline constexpr qint64 maxBackupBytes = 32 * mebibyte;

struct Backup {
    enum class Fault : std::uint8_t { Empty, TooLarge, Foreign, Damaged, Newer };

    // The content of each save, at its kind's latest version.
    QMap<QString, QJsonObject> saves;
    QMap<QString, QString> settings;

    bool operator==(const Backup&) const = default;
};

QByteArray pack(const Backup& backup, const SaveKinds& kinds);
// It is taken whole or not at all: each save must be of a known kind, and sound.
core::Result<Backup, Backup::Fault> unpack(const QByteArray& bytes, const SaveKinds& kinds);

// Keeps all that either holds. Where both have a setting, ours stays.
Backup merged(Backup ours, const Backup& theirs, const SaveKinds& kinds);

} // namespace storage
