#pragma once

#include <QVariantMap>

// An INI file in QSettings' format that is never left cut or empty.
namespace storage {

QVariantMap readIni(const QString& path);
// Changes just those keys, so that another window's changes stay. An invalid value removes its key.
// False if the file is left as it was.
bool changeIni(const QString& path, const QVariantMap& changes);

} // namespace storage
