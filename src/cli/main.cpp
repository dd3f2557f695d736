#include "cli/yard_commands.h"
#include "text/language.h"

#include <QCoreApplication>

#include <algorithm>

namespace {

constexpr const char* usage = R"(Usage: shunting-yard-cli COMMAND [--json]

Commands:
  deal --seed N --level L   The yard of that seed and level (1 to 12), with par and target.
  solve CODE                A shortest solution.
  solve --file FILE         The same for a code a line; - is standard input.
  play CODE [MOVE...]       Plays the moves, up to the first refusal.

Options:
  --json                    One JSON object a line, in place of text.
  --budget STATES           How many positions solve may search for each yard.
  -h, --help                This text.
  -v, --version             The version.

A code such as 3,2:1,4,2,5,3 gives the sidings' capacities, then the arrival track from
its far end to its end wagon. Tracks are A, 1, 2, ... and D. A move is two tracks: A1, 2D.

Exit status: 0 done; 1 a refused move or no solution; 2 bad input or usage.)";

struct Command {
    QString name;
    QStringList flags;
    flags::Status (*run)(const QCommandLineParser& parser, const QStringList& words);
};

flags::Status run(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption("json"));
    if (const auto done =
            flags::parse(parser, arguments, {"seed", "level", "file", "budget"}, usage)) {
        return *done;
    }

    QStringList words = parser.positionalArguments();
    if (words.isEmpty()) {
        return flags::reject(QStringLiteral("a command is missing\n\n") + usage);
    }
    const QString name = words.takeFirst();
    const QList<Command> commands{{"deal", {"seed", "level"}, cli::deal},
                                  {"solve", {"file", "budget"}, cli::solve},
                                  {"play", {}, cli::play}};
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
    const QCoreApplication application(argc, argv);
    const Language english;
    return static_cast<int>(run(QCoreApplication::arguments()));
}
