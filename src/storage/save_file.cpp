#include "storage/save_file.h"

#include "core/encoding.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

namespace storage {
namespace {

using Condition = Reading::Condition;

// Of the content and not of the file, so that a save survives being reformatted by an editor.
QString checksumOf(const QJsonObject& content)
{
    const QByteArray compact = QJsonDocument(content).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(compact, QCryptographicHash::Sha256).toHex().left(16);
}

QByteArray asUtf8(const QByteArray& bytes)
{
    std::string text;
    for (const char32_t character :
         core::decode({bytes.data(), static_cast<std::size_t>(bytes.size())})) {
        core::appendUtf8(text, character);
    }
    return QByteArray::fromStdString(text);
}

} // namespace

QByteArray seal(const QJsonObject& content)
{
    const QJsonObject envelope{
        {"version", formatVersion}, {"checksum", checksumOf(content)}, {"content", content}};
    return QJsonDocument(envelope).toJson(QJsonDocument::Compact) + '\n';
}

Reading unseal(const QByteArray& bytes)
{
    if (bytes.size() > maxSaveBytes) {
        return {Condition::Damaged};
    }
    const QJsonObject envelope = QJsonDocument::fromJson(asUtf8(bytes)).object();
    const double version = envelope["version"].toDouble();
    if (version > formatVersion) {
        return {Condition::Newer};
    }
    const QJsonObject content = envelope["content"].toObject();
    if (version != formatVersion || envelope["checksum"].toString() != checksumOf(content)) {
        return {Condition::Damaged};
    }
    return {Condition::Good, content};
}

Reading readSave(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        return {Condition::Missing};
    }
    QFile file(path);
    if (!info.isFile() || info.size() > maxSaveBytes || !file.open(QIODevice::ReadOnly)) {
        return {Condition::Damaged};
    }
    return unseal(file.readAll());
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
    const auto nameFor = [&](int number) { return path + ".damaged-" + QString::number(number); };
    int number = 1;
    while (QFileInfo::exists(nameFor(number))) {
        ++number;
    }
    return QFile::rename(path, nameFor(number));
}

} // namespace storage
