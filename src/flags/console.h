#pragma once

#include <QString>

namespace flags::detail {

enum class Stream : quint8 { Output, Errors };

// Writes to Windows' console, which takes UTF-16. A program without one borrows its parent's. False
// for a file or a pipe, and on every other system.
bool writeToConsole(Stream stream, const QString& text);

} // namespace flags::detail
