#include "text/text_file.h"

#include "core/typed_text.h"
#include "text/decoded.h"

#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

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
#ifdef Q_OS_WIN
    // In text mode, standard input would end at the first byte 26.
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    QFile file(path);
    // By its number: on Windows, Qt takes a read at the end of `stdin` for an error.
    if (!(path == "-" ? file.open(0, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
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
            return decoded(QByteArrayView(bytes).first(static_cast<qsizetype>(size))).toStdString();
        }
        size += static_cast<std::size_t>(read);
    }
    return pastLimit;
}

std::optional<QString> TextFile::write(const QString& path, const std::string& bytes)
{
    // All or nothing, where another file can take its place. A phone grants only the chosen one.
    if (!path.startsWith("content:") && QFileInfo(QFileInfo(path).path()).isWritable()) {
        QSaveFile whole(path);
        if (!writeTo(whole, bytes) && whole.commit()) {
            return std::nullopt;
        }
        if (whole.error() != QFile::RenameError) {
            return whole.errorString();
        }
    }
    QFile inPlace(path);
    return writeTo(inPlace, bytes);
}

std::optional<QString> TextFile::writeTo(QFileDevice& device, const std::string& bytes)
{
    const auto size = static_cast<qint64>(bytes.size());
    if (!device.open(QIODevice::WriteOnly | QIODevice::Truncate | QIODevice::Unbuffered) ||
        device.write(bytes.data(), size) != size) {
        return device.errorString();
    }
    // Qt 6.11 does not ask Android to truncate. A pipe cannot be resized, and has no tail either.
    if (!device.resize(size) && device.size() > size) {
        return device.errorString();
    }
    return std::nullopt;
}

QString TextFile::nameOf(const QUrl& url)
{
    return QFileInfo(pathOf(url)).fileName();
}

QString TextFile::tooLong()
{
    return tr("The text is longer than the limit of 1 MiB");
}
