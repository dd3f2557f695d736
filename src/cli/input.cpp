#include "cli/input.h"

#include "flags/flags.h"
#include "text/text_file.h"

namespace cli {

core::Result<std::string, QString> readFile(const QString& path)
{
    auto bytes = path.isEmpty() ? QStringLiteral("the name is empty") : TextFile::read(path);
    if (!bytes) {
        return QStringLiteral("cannot read %1: %2")
            .arg(fileLabel(path), flags::clause(bytes.error()));
    }
    return bytes;
}

QString fileLabel(const QString& path)
{
    return path == "-" ? QStringLiteral("standard input") : flags::quoted(path);
}

} // namespace cli
