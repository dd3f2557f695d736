#pragma once

#include "core/result.h"

#include <QCoreApplication>

#include <optional>
#include <string>

// The files that a player names. Each error is the cause, in words.
class TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    // The path "-" is standard input. It gives up as soon as the bytes pass the size limit.
    static core::Result<std::string, QString> read(const QString& path);
    static std::optional<QString> write(const QString& path, const std::string& bytes);

    static QString tooLong();
};
