#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QFileDevice>
#include <QUrl>

#include <optional>
#include <string>

// The files that a player names. Each error is the cause, in words.
class TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    // The text as UTF-8. The path "-" is standard input. It gives up as soon as the bytes pass the
    // size limit.
    static core::Result<std::string, QString> read(const QString& path);
    // Reads up to another limit. `pastLimit` is the error for a longer file.
    static core::Result<std::string, QString> read(const QString& path, std::size_t limit,
                                                   const QString& pastLimit);
    static std::optional<QString> write(const QString& path, const std::string& bytes);
    // Opens the device, and leaves just these bytes in it.
    static std::optional<QString> writeTo(QFileDevice& device, const std::string& bytes);

    // Android's files are "content:" addresses, which QFile takes as they are.
    static QString pathOf(const QUrl& url)
    {
        return url.isLocalFile() ? url.toLocalFile() : url.toString();
    }
    // The last part of such an address is an id, and the system knows the name.
    static QString nameOf(const QUrl& url);
    static QString tooLong();
};
