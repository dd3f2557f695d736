#pragma once

#include <QJsonObject>
#include <QString>

#include <cstdint>

// One save on disk: some content in an envelope with a version and a checksum. See docs/saves.md.
namespace storage {

inline constexpr int formatVersion = 1;
inline constexpr qint64 maxSaveBytes = qint64{1024} * 1024;

struct Reading {
    enum class Condition : std::uint8_t { Missing, Good, Damaged, Newer };

    Condition condition = Condition::Missing;
    QJsonObject content{};
};

QByteArray seal(const QJsonObject& content);
Reading unseal(const QByteArray& bytes);

Reading readSave(const QString& path);
// All of the bytes or none, whenever the program dies.
bool writeSave(const QString& path, const QByteArray& bytes);
// Renames a damaged file to a name that is not yet taken.
bool setAside(const QString& path);

} // namespace storage
