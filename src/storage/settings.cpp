#include "storage/settings.h"

#include "storage/ini_file.h"

#include <QRegularExpression>

Settings::Settings(const QString& path, QObject* parent)
    : QObject(parent), m_path(path), m_values(storage::readIni(path))
{
    m_thread.setMaxThreadCount(1);
}

Settings::~Settings()
{
    flush();
}

int Settings::volume() const
{
    constexpr int full = 100;
    bool isNumber = false;
    const int volume = m_values.value("volume").toInt(&isNumber);
    return isNumber && volume >= 0 && volume <= full ? volume : full;
}

bool Settings::marksProgress(const QString& key)
{
    static const QRegularExpression progress(
        "^last|/(coached|engine|mode|editing|spot|evenDay|oddDay)$");
    return key.contains(progress);
}

void Settings::setValue(const QString& key, const QVariant& value)
{
    const QVariant old = m_values.value(key);
    if (old.toString() == value.toString() && old.toPoint() == value.toPoint()) {
        return;
    }
    if (value.isValid()) {
        m_values[key] = value;
    } else {
        m_values.remove(key);
    }
    {
        const QMutexLocker locked(&m_mutex);
        m_unwritten[key] = value;
    }
    m_thread.start([this] { write(); });
    emit changed();
}

void Settings::flush()
{
    m_thread.waitForDone();
    write();
}

QString Settings::choice(const QString& key, const QStringList& options) const
{
    const QString value = m_values.value(key).toString().toLower();
    return options.contains(value) ? value : options.first();
}

void Settings::write()
{
    QMutexLocker locked(&m_mutex);
    QVariantMap changes = std::exchange(m_unwritten, {});
    locked.unlock();
    if (!changes.isEmpty() && !storage::changeIni(m_path, changes)) {
        locked.relock();
        changes.insert(m_unwritten);
        m_unwritten = changes;
        locked.unlock();
        emit cannotWrite();
    }
}
