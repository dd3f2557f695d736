#include "storage/settings.h"

Settings::Settings(const QString& path, QObject* parent)
    : QObject(parent), m_file(path, QSettings::IniFormat)
{
}

QString Settings::choice(const QString& key, const QStringList& options) const
{
    const QString value = m_file.value(key).toString().toLower();
    return options.contains(value) ? value : options.first();
}

void Settings::store(const QString& key, const QVariant& value)
{
    if (m_file.value(key).toString() != value.toString()) {
        m_file.setValue(key, value);
        emit changed();
    }
}
