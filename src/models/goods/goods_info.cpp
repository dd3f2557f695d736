#include "games/goods/door.h"
#include "games/goods/inglenook.h"
#include "models/goods/goods_game.h"
#include "session/code_finder.h"
#include "session/game_info.h"

namespace goods_game {
namespace {

bool hasCapitals(const QString& text)
{
    return text != text.toLower();
}

// Whether a code may have wrapped on to this word at the start of the next line. In a code with
// capitals, small letters stand only before a colon.
bool mayContinue(const QString& code, const QString& word)
{
    static const QRegularExpression smallWagon("[a-z](?![a-z0-9]*:)");
    return !hasCapitals(code) || !word.contains(smallWagon);
}

// A code ends at the first space. A line break may be inside it or after it.
QStringList findCodes(const QString& plain)
{
    static const QRegularExpression start(
        R"((?<![0-9A-Z])(?=(G\n?\d[\d\n+]{0,9}/[0-9A-Z:/=~\n]{1,200}(?: [a-z])?)))",
        QRegularExpression::CaseInsensitiveOption);
    QStringList codes;
    for (const QString& run :
         code_finder::matchesOf(start, QString(plain).replace(u'\u301C', u'~'))) {
        const QStringList lines = run.section(u' ', 0, 0).split(u'\n');
        QString code = lines.first();
        QStringList readings;
        for (qsizetype i = 1; i <= lines.size(); ++i) {
            if (const auto job = goods::readLine(code.toStdString())) {
                readings.append(QString::fromStdString(goods::codeOf(*job)));
            }
            if (i == lines.size() || lines[i].isEmpty() || !mayContinue(code, lines[i])) {
                break;
            }
            code += lines[i];
        }
        // A sentence that begins with "I" or "A" may follow the code, or go on with it.
        const bool isInDoubt =
            run.contains(u' ') && lines.last().size() == 1 && code.endsWith(lines.last());
        codes += readings.isEmpty()
                     ? QStringList{code}
                     : readings.mid(std::max<qsizetype>(0, readings.size() - (isInDoubt ? 2 : 1)));
    }
    return codes;
}

} // namespace

GameInfo info()
{
    return {
        .door = goods::door,
        .title = [] { return GoodsGame::tr("Goods yard"); },
        .blurb = [] { return GoodsGame::tr("Shunt your way along the Branch Line"); },
        .glyph = "wagon",
        .screen = "goods/GoodsScreen.qml",
        .saves = goods_saves::kinds(),
        .lastLevel = goods::lastLevel,
        .flagsHelp = "Inglenook 3-2-2 at level 1, and 5-3-3 at level 2",
        .complaintAbout = GoodsLibrary::complaintAbout,
        .findCodes = findCodes,
        .starsIn =
            [](SaveFolder& saves) {
                return Bests::totalOf(saves, goods_saves::lineStarsName) +
                       Bests::totalOf(saves, goods_saves::dailyStarsName) +
                       GoodsLibrary::starsIn({saves, goods_saves::recordsName, Bests::stars});
            },
        .make = makeGame<GoodsGame>,
        .shortcuts = {{goods::dailyDoor, [] { return GoodsGame::tr("Daily goods job"); },
                       "calendar"}},
        .options = {{BranchLine::allOpenKey, [] { return GoodsGame::tr("Open every job"); },
                     [] { return GoodsGame::tr("On the Branch Line. You still earn stars."); }}}};
}

} // namespace goods_game
