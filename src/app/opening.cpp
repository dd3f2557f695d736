#include "app/opening.h"

#include "app/catalogue.h"
#include "shell/game_host.h"
#include "shell/pasted_codes.h"
#include "text/language.h"

#include <QCoreApplication>

#include <algorithm>

namespace {

constexpr const char* usage = R"(Usage: shunting-yard [options]

Options:
  --game NAME     Opens one of: %2.
  --seed N        A number from 0 to 18446744073709551615.
  --level L       With or without --seed, it gives:%3
  --code CODE     Plays a code, such as 3,2:1,4,2,5,3, in its own game. Other text may surround it.
  --language xx   Speaks this language: %1.
  -h, --help      This text.
  -v, --version   The version.)";

using Complaint = std::optional<QString>;

// Plurals need an application. One that ends takes Qt Quick's accessibility with it, so it is made
// only for a complaint, after which the program ends too.
template <typename Sentence>
QString inEnglish(Sentence sentence)
{
    int none = 0;
    const QCoreApplication core(none, nullptr);
    const Language english;
    return flags::clause(sentence());
}

QString help()
{
    QString levels;
    for (const GameInfo& game : catalogue()) {
        levels +=
            QStringLiteral("\n                    %1 %2").arg(game.name, -12).arg(game.flagsHelp);
    }
    return QString(usage).arg(Language::available().join(", "),
                              GameHost::namesOf(catalogue()).join(", "), levels);
}

// The game that is named, or else the first.
GameInfo gameOf(const Opening& opening)
{
    const Catalogue games = catalogue();
    return games.value(GameHost::namesOf(games).indexOf(opening.game), games.first());
}

Complaint readRun(const QCommandLineParser& parser, Opening& opening)
{
    if (parser.isSet("seed")) {
        const auto seed = flags::seed(parser);
        if (!seed) {
            return seed.error();
        }
        opening.seed = *seed;
    }
    if (parser.isSet("level")) {
        const auto level = flags::level(parser, gameOf(opening).lastLevel);
        if (!level) {
            return level.error();
        }
        opening.level = *level;
    }
    if (gameOf(opening).hasFixedLevels && opening.seed && opening.level) {
        flags::warn("each level is the same for everyone, so --seed is not used");
    }
    if (opening.seed || opening.level) {
        opening.game = gameOf(opening).name;
    }
    return std::nullopt;
}

Complaint readCode(const QCommandLineParser& parser, Opening& opening)
{
    if (!parser.isSet("code")) {
        return std::nullopt;
    }
    if (opening.seed || opening.level) {
        return "--code does not go with --seed or --level";
    }
    const QString text = parser.value("code");
    opening.code = text;
    if (!opening.game.isEmpty()) {
        const auto complaint = [&] { return gameOf(opening).complaintAbout(text); };
        return complaint().isEmpty() ? Complaint() : "--code: " + inEnglish(complaint);
    }
    const auto found = PastedCodes::in(text, catalogue());
    if (!found) {
        return "--code: " + inEnglish([&] { return PastedCodes::in(text, catalogue()).error(); });
    }
    if (found->size() > 1) {
        return QStringLiteral("--code: the text holds %1 codes; give one of them")
            .arg(found->size());
    }
    opening.game = found->first().game;
    opening.code = found->first().code;
    return std::nullopt;
}

Complaint readGame(const QCommandLineParser& parser, Opening& opening)
{
    opening.game = parser.value("game").toLower();
    if (parser.isSet("game") && !GameHost::namesOf(catalogue()).contains(opening.game)) {
        return "this version has no game " + flags::quoted(parser.value("game")) +
               "; it has: " + GameHost::namesOf(catalogue()).join(", ");
    }
    if (GameHost::isAPlace(opening.game) &&
        (parser.isSet("seed") || parser.isSet("level") || parser.isSet("code"))) {
        return "the " + opening.game + " takes no --seed, --level or --code";
    }
    return std::nullopt;
}

Complaint readLanguage(const QCommandLineParser& parser, Opening& opening)
{
    const QString wanted = parser.value("language");
    opening.language = Language::bestFor({wanted});
    if (parser.isSet("language") && opening.language.isEmpty()) {
        return "this version has no language " + flags::quoted(wanted) +
               "; it has: " + Language::available().join(", ");
    }
    return std::nullopt;
}

} // namespace

core::Result<Opening, flags::Status> readOpening(const QStringList& arguments)
{
    QCommandLineParser parser;
    // The last two are Qt's own, and it reads them itself.
    if (const auto done = flags::parse(
            parser, arguments, {"seed", "level", "code", "game", "language", "platform", "session"},
            help())) {
        return *done;
    }
    if (!parser.positionalArguments().isEmpty()) {
        return flags::reject(flags::quoted(parser.positionalArguments().constFirst()) +
                             " is not a flag; see --help");
    }
    Opening opening;
    for (const auto read : {readGame, readRun, readCode, readLanguage}) {
        if (const Complaint complaint = read(parser, opening)) {
            return flags::reject(*complaint);
        }
    }
    return opening;
}
