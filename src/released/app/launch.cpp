#include "app/launch.h"

#include "games/dig/code.h"
#include "games/maze/code.h"
#include "games/maze/text.h"
#include "games/nodes/code.h"
#include "games/yard/code.h"
#include "models/games.h"

namespace {

template <typename Puzzle, typename Fault>
std::optional<Puzzle> taken(const core::Result<Puzzle, Fault>& read)
{
    return read ? std::optional(*read) : std::nullopt;
}

} // namespace

core::Result<Launch, flags::Status> readLaunch(const QStringList& arguments)
{
    const auto opening = readOpening(arguments);
    if (!opening) {
        return opening.error();
    }
    const std::string code = opening->code.toStdString();
    return Launch{opening->seed,
                  opening->level,
                  taken(yard::readCode(code)),
                  opening->language,
                  opening->game,
                  taken(maze::readBoard(code)),
                  taken(nodes::readCode(code)),
                  taken(dig::readCode(code))};
}

Opening openingOf(const Launch& launch)
{
    const bool namesYard = launch.game.isEmpty() && (launch.yard || launch.seed || launch.level);
    const QString game = namesYard ? Games::yardName : launch.game;
    const std::string code = game == Games::yardName && launch.yard    ? yard::codeOf(*launch.yard)
                             : game == Games::mazeName && launch.board ? maze::codeOf(*launch.board)
                             : game == Games::nodesName && launch.lamps
                                 ? nodes::codeOf(*launch.lamps)
                             : game == Games::digName && launch.site ? dig::codeOf(*launch.site)
                                                                     : "";
    return {game, launch.seed, launch.level, QString::fromStdString(code), launch.language};
}
