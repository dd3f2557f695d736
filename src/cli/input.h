#pragma once

#include "core/result.h"

#include <QString>

#include <string>

namespace cli {

// A file's bytes, or standard input's for "-". It gives up as soon as they pass the size limit.
core::Result<std::string, QString> readFile(const QString& path);

// How messages name that file.
QString fileLabel(const QString& path);

} // namespace cli
