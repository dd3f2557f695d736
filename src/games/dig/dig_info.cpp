#include "games/dig/dig_model.h"
#include "games/dig/dig_saves.h"
#include "games/dig/rules/code.h"
#include "games/dig/rules/digs.h"
#include "games/dig/rules/door.h"
#include "session/code_finder.h"
#include "text/code_words.h"

namespace dig_game {
namespace {

QString complaintAbout(const QString& text)
{
    const auto read = dig::readSite(text.toStdString());
    return read ? QString() : CodeWords::fault(read.error(), dig::codePrefix);
}

} // namespace

GameInfo info()
{
    return {.name = QString::fromUtf8(dig::door.name),
            .title = DigModel::title,
            .blurb = [] { return DigModel::tr("Slide blocks and uncover relics"); },
            .glyph = "spade",
            .screen = "dig/DigScreen.qml",
            .saves = dig_saves::kinds(),
            .lastLevel = dig::lastDig,
            .flagsHelp = "dig 1 to 12; with --seed alone, an endless game",
            .complaintAbout = complaintAbout,
            .findCodes =
                [](const QString& plain) {
                    return code_finder::letterCodes(plain, dig::codePrefix, complaintAbout) +
                           code_finder::letterCodes(plain, dig::queuedPrefix, complaintAbout);
                },
            .stars = PuzzleModel::booksOf("dig"),
            .make = makeGame<DigModel>,
            .door = dig::door,
            .hasFixedLevels = true};
}

} // namespace dig_game
