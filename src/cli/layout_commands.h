#pragma once

#include "cli/command.h"

// The commands for those who shunt on real track.
namespace cli {

flags::Status nextGoods(const QCommandLineParser& parser, const QStringList& words);
// It needs a QGuiApplication.
flags::Status printCards(const QCommandLineParser& parser, const QStringList& words);

} // namespace cli
