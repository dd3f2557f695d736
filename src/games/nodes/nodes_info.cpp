#include "games/nodes/nodes_model.h"
#include "games/nodes/nodes_saves.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/door.h"
#include "games/nodes/rules/levels.h"
#include "session/code_finder.h"
#include "text/code_words.h"

namespace nodes_game {
namespace {

QString complaintAbout(const QString& text)
{
    const auto read = nodes::readCode(text.toStdString());
    return read ? QString() : CodeWords::fault(read.error(), nodes::codePrefix);
}

} // namespace

GameInfo info()
{
    return {.name = QString::fromUtf8(nodes::door.name),
            .title = NodesModel::title,
            .blurb = [] { return NodesModel::tr("Light every lamp with one beam"); },
            .glyph = "lamp",
            .screen = "nodes/NodesScreen.qml",
            .saves = nodes_saves::kinds(),
            .lastLevel = nodes::lastLevel,
            .flagsHelp = "that seed's levels, from a level of 1 to 9999",
            .complaintAbout = complaintAbout,
            .findCodes =
                [](const QString& plain) {
                    return code_finder::letterCodes(plain, nodes::codePrefix, complaintAbout) +
                           code_finder::letterCodes(plain, nodes::postsPrefix, complaintAbout);
                },
            .stars = PuzzleModel::booksOf("nodes"),
            .make = makeGame<NodesModel>,
            .door = nodes::door};
}

} // namespace nodes_game
