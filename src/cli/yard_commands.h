#pragma once

#include "flags/flags.h"

#include <QStringList>

// Each command gets the parsed flags and the words after its own name.
namespace cli {

flags::Status deal(const QCommandLineParser& parser, const QStringList& words);
flags::Status solve(const QCommandLineParser& parser, const QStringList& words);
flags::Status play(const QCommandLineParser& parser, const QStringList& words);

} // namespace cli
