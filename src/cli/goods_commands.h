#pragma once

#include "core/typed_text.h"
#include "flags/flags.h"
#include "games/goods/rules/code.h"

namespace cli {

QString causeOf(const goods::CodeError& error);
// The lines of a file of jobs that say something, or what is wrong with the file.
core::Result<std::vector<core::TextLine>, QString> jobLinesIn(const QString& path);

// Each takes the parsed flags, and the words after its name.
flags::Status dealGoods(const QCommandLineParser& parser, const QStringList& words);
flags::Status solveGoods(const QCommandLineParser& parser, const QStringList& words);
flags::Status playGoods(const QCommandLineParser& parser, const QStringList& words);
flags::Status listGoods(const QCommandLineParser& parser, const QStringList& words);

} // namespace cli
