#include "games/maze/maze_game.h"
#include "games/maze/maze_words.h"
#include "games/maze/rules/door.h"
#include "games/maze/rules/generator.h"
#include "session/code_finder.h"

namespace maze_game {
namespace {

QString complaintAbout(const QString& text)
{
    const auto pack = maze::readPack(text.toStdString());
    return pack ? QString() : MazeWords::packError(pack.error());
}

// A list is a long row of numbers with no colon in it. One of a few numbers must be all there is.
QStringList findCodes(const QString& plain)
{
    static const QRegularExpression list(
        R"((?<![\d,])(?<!\d\*)(?<!\d:)(?<!\d[,:]\s)(\d+(?: ?\* ?\d+)?(?:\s*,\s*\d+){7,300}+)(?!\s*:))");
    static const QRegularExpression numbersOnly(R"(\A([\s{]*\d[\d\s*]*,[\d\s,;*}]*)\z)");
    static const QRegularExpression lists(R"((\d+ ?\* ?\d+(?:[\s,*]++\d++){20,}+))");
    for (const QString& each : code_finder::matchesOf(lists, plain)) {
        if (const auto pack = maze::readPack(each.toStdString()); pack && pack->size() > 1) {
            return {each};
        }
    }
    return code_finder::letterCodes(plain, "AM", complaintAbout) +
           code_finder::letterCodes(plain, "AN", complaintAbout) +
           code_finder::matchesOf(numbersOnly, plain) + code_finder::matchesOf(list, plain);
}

} // namespace

GameInfo info()
{
    return {.name = QString::fromUtf8(maze::door.name),
            .title = [] { return MazeGame::tr("Arrow Maze"); },
            .blurb = [] { return MazeGame::tr("Guide a trolley with arrows that turn"); },
            .glyph = "route",
            .screen = "maze/MazeScreen.qml",
            .saves = maze_saves::kinds(),
            .lastLevel = maze::lastGrade,
            .flagsHelp = "that seed's board of grade 1 to 3",
            .complaintAbout = complaintAbout,
            .findCodes = findCodes,
            .stars = {{{maze_saves::recordsName}, {maze_saves::setStarsName}, MazeTally::book()}},
            .make = makeGame<MazeGame>,
            .door = maze::door};
}

} // namespace maze_game
