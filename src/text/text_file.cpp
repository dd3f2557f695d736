#include "text/text_file.h"

#include "core/typed_text.h"

#include <QFileInfo>
#include <QSaveFile>

core::Result<std::string, QString> TextFile::read(const QString& path)
{
    return read(path, core::maxTextBytes, tooLong());
}

core::Result<std::string, QString> TextFile::read(const QString& path, std::size_t limit,
                                                  const QString& pastLimit)
{
    if (QFileInfo(path).isDir()) {
        return tr("It is a folder");
    }
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return file.errorString();
    }

    std::string bytes(limit + 1, '\0');
    std::size_t size = 0;
    while (size < bytes.size()) {
        const qint64 read = file.read(&bytes[size], static_cast<qint64>(bytes.size() - size));
        if (read < 0) {
            return file.errorString();
        }
        if (read == 0) {
            bytes.resize(size);
            return bytes;
        }
        size += static_cast<std::size_t>(read);
    }
    return pastLimit;
}

std::optional<QString> TextFile::write(const QString& path, const std::string& bytes)
{
    QSaveFile file(path);
    // A phone lets us write the chosen file, but make none beside it.
    file.setDirectWriteFallback(true);
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size ||
        !file.flush() || !file.commit()) {
        return file.errorString();
    }
    return std::nullopt;
}

QString TextFile::tooLong()
{
    return tr("The text is longer than the limit of 1 MiB");
}
