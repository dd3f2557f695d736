#pragma once

#include "flags/flags.h"

#include <string>

namespace cli {

// A file's text, or standard input's for "-". It gives up as soon as it passes the size limit.
core::Result<std::string, QString> readFile(const QString& path);
// Reads up to another limit. `pastLimit` is the error for a longer file.
core::Result<std::string, QString> readFile(const QString& path, std::size_t limit,
                                            const QString& pastLimit);

// How messages name that file.
QString fileLabel(const QString& path);

// Names the first of a file's bad lines, and counts the rest.
class BadLines {
public:
    explicit BadLines(const QString& path) : m_label(fileLabel(path)) {}

    void add(int line, const QString& cause);
    flags::Status finish() const;

private:
    static constexpr int mostNamed = 50;

    QString m_label;
    int m_count = 0;
};

} // namespace cli
