#include "games/goods/goods_finder.h"
#include "games/goods/goods_game.h"
#include "games/goods/rules/inglenook.h"

namespace goods_game {

GameInfo info()
{
    return {.name = "goods-yard",
            .title = [] { return GoodsGame::tr("Goods yard"); },
            .blurb = [] { return GoodsGame::tr("Shunt your way along the Branch Line"); },
            .glyph = "wagon",
            .screen = "goods/GoodsScreen.qml",
            .saves = goods_saves::kinds(),
            .lastLevel = goods::lastLevel,
            .flagsHelp = "Inglenook 3-2-2 at level 1, and 5-3-3 at level 2",
            .complaintAbout = GoodsLibrary::complaintAbout,
            .findCodes = goods_finder::codesIn,
            .stars = {{{goods_saves::lineStarsName},
                       {goods_saves::dailyStarsName},
                       GoodsLibrary::inglenookStars()}},
            .make = makeGame<GoodsGame>,
            .daily = [] { return GoodsGame::tr("Daily goods job"); }};
}

} // namespace goods_game
