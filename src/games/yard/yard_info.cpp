#include "games/yard/yard_game.h"
#include "games/yard/yard_saves.h"
#include "session/code_finder.h"

namespace yard_game {
namespace {

// A code whose numbers are set apart by `gap`. It is no part of a longer word or row of numbers,
// and has two wagons at least, so that a time or a score is none.
QRegularExpression codeWith(const QString& gap, const QString& colon)
{
    return QRegularExpression(
        QStringLiteral(
            R"((?<![0-9A-Za-z])(?<!\d[,;])(\d++(?:%1\d++){0,9}+%2\d++(?:%1\d++){1,40}+)(?![,;]?[0-9A-Za-z]))")
            .arg(gap, colon));
}

QStringList findCodes(const QString& plain)
{
    static const QRegularExpression tight = codeWith(R"(\n?[,;]\n?)", R"(\n?:\n?)");
    static const QRegularExpression loose = codeWith(R"( ?[,;]\s?)", R"( ?:\s?)");
    static const QRegularExpression spaced = codeWith(" ", " ?: ?");
    static const QRegularExpression beginsAsOne(R"(\A(\s*\d[\d ,;]{0,40}:.{0,200})\s*\z)");
    // A line may wrap inside a number too. Where that reading makes sense, it is the one.
    QStringList unwrapped = code_finder::matchesOf(tight, QString(plain).remove(u'\n'));
    unwrapped.removeIf(
        [](const QString& each) { return !YardLibrary::complaintAbout(each).isEmpty(); });
    QStringList found = code_finder::matchesOf(tight, plain) +
                        code_finder::matchesOf(loose, plain) +
                        code_finder::matchesOf(spaced, plain);
    for (QString& each : found) {
        const auto fresh = yard::readCode(each.remove(u'\n').toStdString());
        each = fresh ? QString::fromStdString(yard::codeOf(*fresh)) : each;
    }
    found.removeIf([&](const QString& part) {
        return std::any_of(unwrapped.cbegin(), unwrapped.cend(),
                           [&](const QString& whole) { return whole.contains(part); });
    });
    return code_finder::matchesOf(beginsAsOne, plain) + unwrapped + found;
}

} // namespace

GameInfo info()
{
    return {.name = "yard",
            .title = [] { return YardGame::tr("Sorting yard"); },
            .blurb = [] { return YardGame::tr("Put a jumbled train into number order"); },
            .glyph = "engine",
            .screen = "yard/YardScreen.qml",
            .saves = yard_saves::kinds(),
            .lastLevel = yard::lastLevel,
            .flagsHelp = "a run on that seed, from a level of 1 to 12",
            .complaintAbout = YardLibrary::complaintAbout,
            .findCodes = findCodes,
            .stars = {{{yard_saves::lessonStarsName}},
                      [](SaveFolder& saves) {
                          return YardRecords::allStars(YardRecords::savedIn(saves));
                      }},
            .make = makeGame<YardGame>,
            .daily = [] { return YardGame::tr("Daily yard"); },
            .options = {{YardGame::sendsDueKey,
                         [] { return YardGame::tr("Due wagons leave by themselves"); },
                         [] { return YardGame::tr("Each still counts one move."); }},
                        {YardGame::liveMarkKey,
                         [] { return YardGame::tr("Show whether par is within reach"); },
                         [] {
                             return YardGame::tr("A tick or a cross beside par. It costs nothing.");
                         }}}};
}

} // namespace yard_game
