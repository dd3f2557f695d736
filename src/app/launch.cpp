#include "app/launch.h"

#include "core/typed_text.h"
#include "games/dig/code.h"
#include "games/dig/digs.h"
#include "games/maze/code.h"
#include "games/maze/generator.h"
#include "games/nodes/code.h"
#include "games/nodes/levels.h"
#include "models/games.h"
#include "models/maze/maze_words.h"
#include "models/yard/yard_words.h"
#include "text/code_words.h"
#include "text/language.h"

#include <QCoreApplication>

#include <algorithm>

namespace {

constexpr const char* usage = R"(Usage: shunting-yard [options]

Options:
  --seed N        Starts a run on this seed, a number from 0 to 18446744073709551615.
  --level L       Starts a run at this level, from 1 to 12.
  --code CODE     Plays this yard, such as 3,2:1,4,2,5,3, or another game's code.
  --game NAME     Opens yard, arrow-maze, nodes, dig-site or station.
                  In Arrow Maze, --seed and --level deal a board of grade 1 to 3.
                  In Nodes, they start at a level from 1 to 9999.
                  In Dig Site, --level opens dig 1 to 12, and --seed alone an endless game.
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

Complaint readRun(const QCommandLineParser& parser, Launch& launch)
{
    if (parser.isSet("seed")) {
        const auto seed = flags::seed(parser);
        if (!seed) {
            return seed.error();
        }
        launch.seed = *seed;
    }
    if (parser.isSet("level")) {
        const QHash<QString, int> last{{Games::mazeName, maze::lastGrade},
                                       {Games::nodesName, nodes::lastLevel},
                                       {Games::digName, dig::lastDig}};
        const auto level = flags::level(parser, last.value(launch.game, yard::lastLevel));
        if (!level) {
            return level.error();
        }
        launch.level = *level;
    }
    if (launch.game == Games::digName && launch.seed && launch.level) {
        flags::warn("each dig is the same for everyone, so --seed is not used");
    }
    return std::nullopt;
}

Complaint readYard(const QString& code, Launch& launch)
{
    const auto state = yard::readCode(code.toStdString());
    if (!state) {
        return "--code: " + inEnglish([&] { return YardWords::error(state.error()); });
    }
    if (const auto obstruction = yard::obstructionOf(*state)) {
        return "this yard cannot be solved: " +
               inEnglish([&] { return YardWords::obstruction(*obstruction); });
    }
    launch.yard = *state;
    return std::nullopt;
}

Complaint readBoard(const QString& code, Launch& launch)
{
    const auto board = maze::readBoard(code.toStdString());
    if (!board) {
        return "--code: " + inEnglish([&] { return MazeWords::error(board.error()); });
    }
    launch.board = *board;
    return std::nullopt;
}

template <typename Puzzle>
Complaint take(const core::Result<Puzzle, core::CodeFault>& read, std::string_view prefix,
               std::optional<Puzzle>& puzzle)
{
    if (!read) {
        return "--code: " + inEnglish([&] { return CodeWords::fault(read.error(), prefix); });
    }
    puzzle = *read;
    return std::nullopt;
}

QString gameOfCode(const std::string& code)
{
    const std::string plain = core::plainText(code);
    return maze::looksLikeCode(plain)                  ? Games::mazeName
           : core::hasPrefix(plain, nodes::codePrefix) ? Games::nodesName
           : core::hasPrefix(plain, dig::codePrefix)   ? Games::digName
                                                       : Games::yardName;
}

Complaint readCode(const QCommandLineParser& parser, Launch& launch)
{
    if (!parser.isSet("code")) {
        return std::nullopt;
    }
    if (launch.seed || launch.level) {
        return "--code does not go with --seed or --level";
    }
    const QString code = parser.value("code");
    if (launch.game.isEmpty()) {
        launch.game = gameOfCode(code.toStdString());
    }
    if (launch.game == Games::nodesName) {
        return take(nodes::readCode(code.toStdString()), nodes::codePrefix, launch.lamps);
    }
    if (launch.game == Games::digName) {
        return take(dig::readCode(code.toStdString()), dig::codePrefix, launch.site);
    }
    return launch.game == Games::mazeName ? readBoard(code, launch) : readYard(code, launch);
}

Complaint readGame(const QCommandLineParser& parser, Launch& launch)
{
    launch.game = parser.value("game").toLower();
    if (parser.isSet("game") && !Games::names().contains(launch.game)) {
        return "this version has no game " + flags::quoted(parser.value("game")) +
               "; it has: " + Games::names().join(", ");
    }
    if (launch.game == Games::stationName &&
        (parser.isSet("seed") || parser.isSet("level") || parser.isSet("code"))) {
        return "the station takes no --seed, --level or --code";
    }
    return std::nullopt;
}

Complaint readLanguage(const QCommandLineParser& parser, Launch& launch)
{
    const QString wanted = parser.value("language");
    launch.language = Language::bestFor({wanted});
    if (parser.isSet("language") && launch.language.isEmpty()) {
        return "this version has no language " + flags::quoted(wanted) +
               "; it has: " + Language::available().join(", ");
    }
    return std::nullopt;
}

// Without one, Qt would abort.
Complaint checkDisplay([[maybe_unused]] const QCommandLineParser& parser, Launch& /*launch*/)
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    const auto names = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    if (!parser.isSet("platform") &&
        std::all_of(names.begin(), names.end(), qEnvironmentVariableIsEmpty)) {
        return "there is no display to open a window on; shunting-yard-cli needs none";
    }
#endif
    return std::nullopt;
}

} // namespace

core::Result<Launch, flags::Status> readLaunch(const QStringList& arguments)
{
    QCommandLineParser parser;
    // The last two are Qt's own, and it reads them itself.
    if (const auto done = flags::parse(
            parser, arguments, {"seed", "level", "code", "game", "language", "platform", "session"},
            QString(usage).arg(Language::available().join(", ")))) {
        return *done;
    }
    if (!parser.positionalArguments().isEmpty()) {
        return flags::reject(flags::quoted(parser.positionalArguments().constFirst()) +
                             " is not a flag; see --help");
    }
    Launch launch;
    for (const auto read : {readGame, readRun, readCode, readLanguage, checkDisplay}) {
        if (const Complaint complaint = read(parser, launch)) {
            return flags::reject(*complaint);
        }
    }
    return launch;
}
