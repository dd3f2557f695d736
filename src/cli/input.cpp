#include "cli/input.h"

#include "core/typed_text.h"
#include "text/flags.h"

#include <QFile>
#include <QFileInfo>

namespace cli {

core::Result<std::string, QString> readFile(const QString& path)
{
    const auto failure = [&](const QString& cause) {
        return QStringLiteral("cannot read %1: %2").arg(fileLabel(path), flags::clause(cause));
    };
    if (path.isEmpty() || QFileInfo(path).isDir()) {
        return failure(path.isEmpty() ? "the name is empty" : "it is a folder");
    }
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return failure(file.errorString());
    }

    std::string bytes(core::maxTextBytes + 1, '\0');
    std::size_t size = 0;
    while (size < bytes.size()) {
        const qint64 read = file.read(&bytes[size], static_cast<qint64>(bytes.size() - size));
        if (read < 0) {
            return failure(file.errorString());
        }
        if (read == 0) {
            bytes.resize(size);
            return bytes;
        }
        size += static_cast<std::size_t>(read);
    }
    return failure("it is larger than the limit of 1 MiB");
}

QString fileLabel(const QString& path)
{
    return path == "-" ? QStringLiteral("standard input") : flags::quoted(path);
}

} // namespace cli
