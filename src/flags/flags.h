#pragma once

#include "core/result.h"

#include <QCommandLineParser>
#include <QString>

#include <cstdint>
#include <optional>

// What the two programs' command lines share. Command lines speak English only.
namespace flags {

enum class Status : std::uint8_t { Done = 0, Failed = 1, BadInput = 2 };

// Adds the flags that take a value, --help and --version, and parses. If that settles the matter,
// it prints the answer and gives the status to exit with.
std::optional<Status> parse(QCommandLineParser& parser, const QStringList& arguments,
                            const QStringList& valueFlags, const QString& usage);

core::Result<std::uint64_t, QString> number(const QCommandLineParser& parser, const QString& flag,
                                            std::uint64_t least, std::uint64_t most);
core::Result<std::uint64_t, QString> seed(const QCommandLineParser& parser);
core::Result<int, QString> level(const QCommandLineParser& parser, int last);

// The start of something typed, in quotes and safe to show in a terminal.
QString quoted(const QString& typed);
// A sentence made fit to follow a colon.
QString clause(QString sentence);

// Writes a line to standard output, in UTF-8.
void print(const QString& line);
// Whether something printed has failed to arrive, as on a full disk.
bool isOutputLost();
// The status to exit with: this one, unless output was lost, which it then reports.
int exitCodeFor(Status status);
// Writes the program's name and the message to standard error.
void warn(const QString& message);
// Warns of input that ends the program.
Status reject(const QString& message);

} // namespace flags
