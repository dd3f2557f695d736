#include "games/station/rewards.h"

#include <algorithm>
#include <array>

namespace station {
namespace {

constexpr Prop later(int stars, std::string_view art, Box picture, int order = 0)
{
    return {"", picture, 0, 0, stars, art, false, order};
}

constexpr std::array allLater{
    later(120, "station/cat", {312, 446, 360, 490}, 498),
    later(145, "station/pigeons", {690, 134, 770, 160}, 385),
    later(170, "station/baskets", {514, 338, 786, 390}, 385),
    later(200, "station/dog", {1050, 468, 1116, 522}),
    later(235, "station/vane", {622, 40, 678, 100}),
    later(275, "station/traveller", {150, 452, 220, 572}),
    later(320, "station/kite", {810, 20, 930, 140}),
    later(370, "station/swallows", {400, 24, 530, 84}),
    later(430, "station/balloon", {1090, 6, 1166, 110}),
    later(500, "station/band", {896, 462, 966, 578}),
    later(580, "station/biplane", {90, 14, 290, 70}),
    later(670, "station/rainbow", {330, 0, 970, 300}, -1),
};

} // namespace

std::span<const Prop> laterProps()
{
    return allLater;
}

std::vector<Reward> rewards()
{
    std::vector<Reward> all;
    for (const std::span<const Prop> some : {props(), laterProps()}) {
        for (const Prop& prop : some) {
            if (prop.stars > 0) {
                all.push_back({prop.stars, prop.lively, prop.art});
            }
        }
    }
    std::sort(all.begin(), all.end(),
              [](const Reward& a, const Reward& b) { return a.stars < b.stars; });
    return all;
}

std::optional<Reward> rewardAfter(int stars)
{
    const std::vector<Reward> all = rewards();
    const auto next = std::find_if(all.begin(), all.end(),
                                   [stars](const Reward& each) { return each.stars > stars; });
    return next == all.end() ? std::nullopt : std::optional(*next);
}

} // namespace station
