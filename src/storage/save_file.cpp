#include "storage/save_file.h"

#include "text/decoded.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

#include <algorithm>
#include <filesystem>

namespace storage {
namespace {

using Condition = Reading::Condition;

constexpr QLatin1String damagedMark(".damaged-");

// Of the content and not of the file, so that a save survives being reformatted by an editor.
QString checksumOf(const QJsonObject& content)
{
    const QByteArray compact = QJsonDocument(content).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(compact, QCryptographicHash::Sha256).toHex().left(16);
}

// Qt's parser keeps a string without escapes as UTF-8. It then drops a leading U+FEFF, and sorts
// such keys in another order than QJsonObject's own. A string with escapes is spared both.
QByteArray withEscapes(const QString& json)
{
    QByteArray ascii;
    ascii.reserve(json.size());
    for (const QChar unit : json) {
        if (unit.unicode() < 0x80) {
            ascii += unit.toLatin1();
        } else {
            ascii += "\\u" + QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
        }
    }
    return ascii;
}

bool renameWithNumber(const QString& path, const QString& stem)
{
    int number = 1;
    while (QFileInfo::exists(stem + QString::number(number))) {
        ++number;
    }
    return QFile::rename(path, stem + QString::number(number));
}

} // namespace

int versionAfter(const Upgrades& upgrades)
{
    return formatVersion + static_cast<int>(upgrades.size());
}

QJsonObject parse(const QByteArray& bytes)
{
    return QJsonDocument::fromJson(withEscapes(decoded(bytes))).object();
}

QJsonObject envelopeOf(const QJsonObject& content, int version)
{
    return {{"version", version}, {"checksum", checksumOf(content)}, {"content", content}};
}

Reading openEnvelope(const QJsonObject& envelope, const Upgrades& upgrades)
{
    if (envelope["version"].toDouble() > versionAfter(upgrades)) {
        return {Condition::Newer};
    }
    const int version = envelope["version"].toInt();
    QJsonObject content = envelope["content"].toObject();
    if (version < formatVersion || envelope["checksum"].toString() != checksumOf(content)) {
        return {Condition::Damaged};
    }
    for (const auto& upgrade : upgrades.mid(version - formatVersion)) {
        content = upgrade(content);
    }
    return {Condition::Good, content};
}

QByteArray seal(const QJsonObject& content, int version)
{
    return QJsonDocument(envelopeOf(content, version)).toJson(QJsonDocument::Compact) + '\n';
}

Reading unseal(const QByteArray& bytes, const Upgrades& upgrades)
{
    return bytes.size() > maxSaveBytes ? Reading{Condition::Damaged}
                                       : openEnvelope(parse(bytes), upgrades);
}

Reading readSave(const QString& path, const Upgrades& upgrades)
{
    using Type = std::filesystem::file_type;
    QFile file(path);
    // QFileInfo cannot tell a missing file from one in a folder that is closed to us.
    std::error_code error;
    const Type type = std::filesystem::status(file.filesystemFileName(), error).type();
    if (type == Type::not_found) {
        return {Condition::Missing};
    }
    if (!error && type != Type::regular) {
        return {Condition::Damaged};
    }
    const QByteArray bytes = file.open(QIODevice::ReadOnly)
                                 ? file.read(std::min(file.size(), maxSaveBytes) + 1)
                                 : QByteArray();
    return file.error() == QFile::NoError ? unseal(bytes, upgrades)
                                          : Reading{Condition::Unreadable};
}

bool writeSave(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice when the last buffered bytes meet a full disk.
    return bytes.size() <= maxSaveBytes && file.open(QIODevice::WriteOnly) &&
           file.write(bytes) == bytes.size() && file.flush() && file.commit();
}

bool setAside(const QString& path)
{
    return renameWithNumber(path, path + damagedMark);
}

QStringList setAsideFrom(const QString& path)
{
    const QFileInfo file(path);
    QStringList paths;
    for (const QString& name : file.dir().entryList({file.fileName() + damagedMark + '*'})) {
        paths.append(file.dir().filePath(name));
    }
    std::sort(paths.begin(), paths.end(), [](const QString& a, const QString& b) {
        return a.section(u'-', -1).toInt() > b.section(u'-', -1).toInt();
    });
    return paths;
}

bool markRecovered(const QString& setAsidePath)
{
    return renameWithNumber(setAsidePath, setAsidePath.section(damagedMark, 0, -2) + ".recovered-");
}

} // namespace storage
