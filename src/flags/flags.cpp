#include "flags/flags.h"

#include "core/typed_text.h"
#include "flags/console.h"

#include <QCoreApplication>

#include <cerrno>
#include <iostream>
#include <limits>
#include <system_error>

namespace flags {
namespace {

// The cause of the first failed write to standard output.
int outputError = 0;

} // namespace

std::optional<Status> parse(QCommandLineParser& parser, const QStringList& arguments,
                            const QStringList& valueFlags, const QString& usage)
{
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption(QStringList{"v", "version"}));
    for (const QString& flag : valueFlags) {
        parser.addOption(QCommandLineOption(flag, QString(), "value"));
    }
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!parser.parse(arguments)) {
        return reject(clause(parser.errorText()) + " See --help.");
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        print(parser.isSet("help") ? usage
                                   : QCoreApplication::applicationName() + " " YARD_VERSION);
        return Status::Done;
    }
    for (const QString& flag : valueFlags) {
        if (parser.values(flag).size() > 1) {
            return reject(QStringLiteral("--%1 is given more than once").arg(flag));
        }
    }
    return std::nullopt;
}

core::Result<std::uint64_t, QString> number(const QCommandLineParser& parser, const QString& flag,
                                            std::uint64_t least, std::uint64_t most)
{
    const QString typed = parser.value(flag);
    const auto value = core::readUnsigned(typed.toStdString());
    if (!value || *value < least || *value > most) {
        return QStringLiteral("--%1 takes a whole number from %2 to %3, not %4")
            .arg(flag, QString::number(least), QString::number(most), quoted(typed));
    }
    return *value;
}

core::Result<std::uint64_t, QString> seed(const QCommandLineParser& parser)
{
    return number(parser, QStringLiteral("seed"), 0, std::numeric_limits<std::uint64_t>::max());
}

core::Result<int, QString> level(const QCommandLineParser& parser, int last)
{
    const auto value = number(parser, QStringLiteral("level"), 1, last);
    if (!value) {
        return value.error();
    }
    return static_cast<int>(*value);
}

QString quoted(const QString& typed)
{
    constexpr std::size_t longest = 200;
    return u'"' + QString::fromStdString(core::excerpt(typed.toStdString(), longest)) + u'"';
}

QString clause(QString sentence)
{
    return sentence.replace(0, 1, sentence.left(1).toLower());
}

void print(const QString& line)
{
    if (detail::writeToConsole(detail::Stream::Output, line + u'\n')) {
        return;
    }
    std::cout << line.toStdString() << '\n' << std::flush;
    if (isOutputLost() && outputError == 0) {
        outputError = errno;
    }
}

bool isOutputLost()
{
    return std::cout.fail();
}

int exitCodeFor(Status status)
{
    return static_cast<int>(
        isOutputLost()
            ? reject("the output could not be written: " +
                     clause(QString::fromStdString(std::generic_category().message(outputError))))
            : status);
}

void warn(const QString& message)
{
    const QString line = QCoreApplication::applicationName() + ": " + message + u'\n';
    if (!detail::writeToConsole(detail::Stream::Errors, line)) {
        std::cerr << line.toStdString();
    }
}

Status reject(const QString& message)
{
    warn(message);
    return Status::BadInput;
}

} // namespace flags
