#include "app/launch.h"

#include "core/typed_text.h"
#include "games/maze/code.h"
#include "games/maze/generator.h"
#include "models/games.h"
#include "text/language.h"
#include "text/maze_words.h"
#include "text/yard_words.h"

#include <QCoreApplication>

#include <algorithm>

namespace {

constexpr const char* usage = R"(Usage: shunting-yard [options]

Options:
  --seed N        Starts a run on this seed, a number from 0 to 18446744073709551615.
  --level L       Starts a run at this level, from 1 to 12.
  --code CODE     Plays this yard, such as 3,2:1,4,2,5,3.
  --game NAME     Opens this game: yard or arrow-maze. In Arrow Maze, --seed and --level
                  deal a board of grade 1 to 3, and --code takes a board's short code.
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
        const auto level = flags::level(parser, launch.game == Games::mazeName ? maze::lastGrade
                                                                               : yard::lastLevel);
        if (!level) {
            return level.error();
        }
        launch.level = *level;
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
    launch.game = Games::mazeName;
    launch.board = *board;
    return std::nullopt;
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
    const bool isBoard = launch.game.isEmpty()
                             ? maze::looksLikeCode(core::plainText(code.toStdString()))
                             : launch.game == Games::mazeName;
    return isBoard ? readBoard(code, launch) : readYard(code, launch);
}

Complaint readGame(const QCommandLineParser& parser, Launch& launch)
{
    launch.game = parser.value("game").toLower();
    if (parser.isSet("game") && !Games::names().contains(launch.game)) {
        return "this version has no game " + flags::quoted(parser.value("game")) +
               "; it has: " + Games::names().join(", ");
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
