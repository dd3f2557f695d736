#include "storage/ini_file.h"

#include "storage/save_file.h"

#include <QDir>
#include <QLockFile>
#include <QPoint>
#include <QSettings>
#include <QTemporaryDir>

namespace storage {
namespace {

QVariantMap valuesOf(const QSettings& file)
{
    QVariantMap values;
    for (const QString& key : file.allKeys()) {
        values[key] = file.value(key);
    }
    return values;
}

QVariantMap applyTo(const QString& path, const QVariantMap& changes)
{
    QSettings file(path, QSettings::IniFormat);
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        value.isValid() ? file.setValue(key, value) : file.remove(key);
    }
    return valuesOf(file);
}

} // namespace

QVariantMap readIni(const QString& path)
{
    return valuesOf(QSettings(path, QSettings::IniFormat));
}

// On a full disk, Qt 6.4's QSettings puts an empty file in place and reports no error. So it works
// on a draft, which is read back under another name, since it trusts its cache for the first.
bool changeIni(const QString& path, const QVariantMap& changes)
{
    constexpr int waitMs = 2000;
    constexpr int staleMs = 1500;
    QLockFile lock(path + ".lock");
    lock.setStaleLockTime(staleMs);
    if (!QFileInfo(path).dir().mkpath(QStringLiteral(".")) || !lock.tryLock(waitMs)) {
        return false;
    }
    const QTemporaryDir drafts(path + ".draft");
    QFile draft(drafts.filePath("draft"));
    if (!drafts.isValid() || (QFile::exists(path) && !QFile::copy(path, draft.fileName()))) {
        return false;
    }
    const QVariantMap wanted = applyTo(draft.fileName(), changes);
    if (!draft.rename(drafts.filePath("proof")) || !draft.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray bytes = draft.readAll();
    const QVariantMap written = readIni(draft.fileName());
    const auto alike = [](const QVariant& a, const QVariant& b) {
        return a.toString() == b.toString() && a.toPoint() == b.toPoint();
    };
    return written.keys() == wanted.keys() &&
           std::equal(written.begin(), written.end(), wanted.begin(), alike) &&
           writeSave(path, bytes);
}

} // namespace storage
