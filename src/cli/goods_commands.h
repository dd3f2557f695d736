#pragma once

#include "flags/flags.h"

namespace cli {

// Each takes the parsed flags, and the words after its name.
flags::Status dealGoods(const QCommandLineParser& parser, const QStringList& words);
flags::Status solveGoods(const QCommandLineParser& parser, const QStringList& words);
flags::Status playGoods(const QCommandLineParser& parser, const QStringList& words);
flags::Status listGoods(const QCommandLineParser& parser, const QStringList& words);

} // namespace cli
