#pragma once

#include "flags/flags.h"

#include <QStringList>

namespace cli {

flags::Status dealMaze(const QCommandLineParser& parser, const QStringList& words);
flags::Status solveMaze(const QCommandLineParser& parser, const QStringList& words);
flags::Status runMaze(const QCommandLineParser& parser, const QStringList& words);

} // namespace cli
