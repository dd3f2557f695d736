#pragma once

#include "core/budget.h"
#include "flags/flags.h"

#include <QJsonObject>

// What the commands of every game share.
namespace cli {

// Prints one or the other, as --json says.
void answer(const QCommandLineParser& parser, const QJsonObject& json, const QString& text);

core::Result<core::Budget, QString> budgetOf(const QCommandLineParser& parser, std::uint64_t usual);

struct Deal {
    std::uint64_t seed = 0;
    int level = 0;
};

core::Result<Deal, QString> dealOf(const QCommandLineParser& parser, const QStringList& words,
                                   int lastLevel);

} // namespace cli
