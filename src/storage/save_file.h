#pragma once

#include <QJsonObject>
#include <QList>
#include <QStringList>

#include <cstdint>
#include <functional>

// One save on disk: some content in an envelope with a version and a checksum. See
// docs/technical/saves.md.
namespace storage {

// The version at which every kind of save begins.
inline constexpr int formatVersion = 1;
inline constexpr qint64 mebibyte = qint64{1024} * 1024;
inline constexpr qint64 maxSaveBytes = 4 * mebibyte;

// The first takes content from version 1 to 2, the second from 2 to 3, and so on.
using Upgrades = QList<std::function<QJsonObject(const QJsonObject&)>>;

struct Reading {
    // An unreadable file may be whole: the system will not hand it over just now.
    enum class Condition : std::uint8_t { Missing, Good, Damaged, Newer, Unreadable };

    Condition condition = Condition::Missing;
    QJsonObject content{};
};

int versionAfter(const Upgrades& upgrades);

// Empty unless the bytes are a JSON object. Every string and key comes back as it was written.
QJsonObject parse(const QByteArray& bytes);
QJsonObject envelopeOf(const QJsonObject& content, int version);
// The content comes upgraded to the latest version.
Reading openEnvelope(const QJsonObject& envelope, const Upgrades& upgrades);

QByteArray seal(const QJsonObject& content, int version = formatVersion);
Reading unseal(const QByteArray& bytes, const Upgrades& upgrades = {});

Reading readSave(const QString& path, const Upgrades& upgrades = {});
// All of the bytes or none, whenever the program dies.
bool writeSave(const QString& path, const QByteArray& bytes);

// Renames a damaged file to a name that is not yet taken.
bool setAside(const QString& path);
// The files that were set aside from that path, newest first.
QStringList setAsideFrom(const QString& path);
// Renames one of those, so that it is kept but not listed again.
bool markRecovered(const QString& setAsidePath);

} // namespace storage
