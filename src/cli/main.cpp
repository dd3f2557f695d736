#include "cli/goods_commands.h"
#include "cli/layout_commands.h"
#include "cli/maze_commands.h"
#include "cli/yard_commands.h"
#include "text/language.h"

#include <QCoreApplication>

#include <QGuiApplication>
#include <algorithm>

namespace {

constexpr const char* usage = R"(Usage: shunting-yard-cli COMMAND [--json]

Commands:
  deal --seed N --level L   The yard of that seed and level (1 to 12), with par and target.
  solve CODE                A shortest solution.
  solve --file FILE         The same for a code a line; - is standard input.
  play CODE [MOVE...]       Plays the moves, up to the first refusal.
  goods deal --seed N --level L [--grade G]
                            Inglenook 3-2-2 (level 1) or 5-3-3 (2), of any grade or one of 1 to 3.
  goods solve CODE          A shortest solution of a goods job; or with --file, of a code a line.
  goods play CODE [MOVE...] Plays the moves, up to the first refusal.
  goods next CODE --seed N [--count K] [--grade G]
                            K new orders for that layout, each from where the last job ends.
  goods cards FILE --out FILE.pdf [--paper a4|letter] [--language xx]
                            Job cards and solutions to print, for a code a line.
  goods list                The jobs of the Branch Line.
  maze deal --seed N --level L
                            The Arrow Maze board of that seed and grade (1 to 3).
  maze solve FILE           The fewest arrows that win.
  maze run FILE [ARROW...]  Places the arrows and runs the trolley.

Options:
  --json                    One JSON object a line, in place of text.
  --budget STATES           How many positions solve may search for each puzzle. Whatever the
                            budget, a search takes 1 GiB at most, and then gives its best so far.
  -h, --help                This text.
  -v, --version             The version.

A code such as 3,2:1,4,2,5,3 gives the sidings' capacities, then the arrival track from
its far end to its end wagon. Tracks are A, 1, 2, ... and D. A move is two tracks: A1, 2D.

A job such as G2/3:XA=ABC/2:CB/2:X gives the headshunt's places, then each track's places,
wagons and order. 1+2 takes two wagons from track 1, 3-1 leaves one on track 3, R runs round.
An order after + counts the engine's wagons too, and G2:AB/... starts the engine with two.

A maze's FILE holds its list of numbers or its short code; the code alone will do too.
An arrow such as 1,3,R gives the row and column, from 0, and L, R, U or D.

Exit status: 0 done; 1 a refused move, no solution or a crashed trolley; 2 bad input, bad usage
or output that could not be written.)";

struct Command {
    QString name;
    QStringList flags;
    flags::Status (*run)(const QCommandLineParser& parser, const QStringList& words);
};

flags::Status run(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption("json"));
    if (const auto done = flags::parse(
            parser, arguments,
            {"seed", "level", "grade", "file", "budget", "count", "out", "paper", "language"},
            usage)) {
        return *done;
    }

    QStringList words = parser.positionalArguments();
    if (words.isEmpty()) {
        return flags::reject(QStringLiteral("a command is missing\n\n") + usage);
    }
    QString name = words.takeFirst();
    if (const QString game = name.toLower(); game == "maze" || game == "goods") {
        if (words.isEmpty()) {
            return flags::reject(QStringLiteral("%1 needs deal, %2 after it; see --help")
                                     .arg(game, game == "maze"
                                                    ? "solve or run"
                                                    : "solve, play, next, cards or list"));
        }
        name += u' ' + words.takeFirst();
    }
    const QList<Command> commands{{"deal", {"seed", "level"}, cli::deal},
                                  {"solve", {"file", "budget"}, cli::solve},
                                  {"play", {}, cli::play},
                                  {"goods deal", {"seed", "level", "grade"}, cli::dealGoods},
                                  {"goods solve", {"file", "budget"}, cli::solveGoods},
                                  {"goods play", {}, cli::playGoods},
                                  {"goods next", {"seed", "count", "grade"}, cli::nextGoods},
                                  {"goods cards", {"out", "paper", "language"}, cli::printCards},
                                  {"goods list", {}, cli::listGoods},
                                  {"maze deal", {"seed", "level"}, cli::dealMaze},
                                  {"maze solve", {"budget"}, cli::solveMaze},
                                  {"maze run", {}, cli::runMaze}};
    const auto command = std::find_if(commands.begin(), commands.end(), [&](const Command& each) {
        return each.name == name.toLower();
    });
    if (command == commands.end()) {
        return flags::reject("there is no command " + flags::quoted(name) + "; see --help");
    }
    for (const QString& flag : parser.optionNames()) {
        if (flag != "json" && !command->flags.contains(flag)) {
            return flags::reject(QStringLiteral("%1 does not take --%2").arg(command->name, flag));
        }
    }
    return command->run(parser, words);
}

} // namespace

int main(int argc, char* argv[])
{
    // Only the cards need fonts, which take a while to set up.
    const bool prints = std::any_of(argv, argv + argc,
                                    [](const char* word) { return qstricmp(word, "cards") == 0; });
#if !defined(Q_OS_WIN) && !defined(Q_OS_DARWIN)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    const std::unique_ptr<QCoreApplication> application =
        prints ? std::make_unique<QGuiApplication>(argc, argv)
               : std::make_unique<QCoreApplication>(argc, argv);
    const Language english;
    return flags::exitCodeFor(run(QCoreApplication::arguments()));
}
