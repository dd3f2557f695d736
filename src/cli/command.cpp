#include "cli/command.h"

#include <QJsonDocument>

namespace cli {

void answer(const QCommandLineParser& parser, const QJsonObject& json, const QString& text)
{
    flags::print(parser.isSet("json") ? QJsonDocument(json).toJson(QJsonDocument::Compact) : text);
}

core::Result<core::Budget, QString> budgetOf(const QCommandLineParser& parser, std::uint64_t usual)
{
    if (!parser.isSet("budget")) {
        return core::Budget{usual};
    }
    const auto states = flags::number(parser, "budget", 0, core::Budget::unlimited);
    if (!states) {
        return states.error();
    }
    return core::Budget{*states};
}

core::Result<Deal, QString> dealOf(const QCommandLineParser& parser, const QStringList& words,
                                   int lastLevel)
{
    if (!parser.isSet("seed") || !parser.isSet("level") || !words.isEmpty()) {
        return QStringLiteral("deal takes --seed N and --level L, and nothing else");
    }
    const auto seed = flags::seed(parser);
    const auto level = flags::level(parser, lastLevel);
    if (!seed || !level) {
        return seed ? level.error() : seed.error();
    }
    return Deal{*seed, *level};
}

} // namespace cli
