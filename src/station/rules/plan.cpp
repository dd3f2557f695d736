#include "station/rules/plan.h"

#include <array>

namespace station {
namespace {

// A picture by the middle of its foot.
constexpr Box standing(int x, int y, int width, int height)
{
    return {x - width / 2, y - height, x + width / 2, y};
}

constexpr Prop lamp(int x, int y, int height)
{
    return {
        "station/lamp", standing(x, y, height / 2, height), 16, 10, 1, "station/lamp-lit", true};
}

constexpr Prop tub(int x, int y, int size)
{
    return {"station/tub", standing(x, y, size, size), size * 3 / 4, 18, 3, "station/flowers"};
}

constexpr Prop stock(std::string_view art, int x, int stars)
{
    return {"", standing(x, 700, 230, 110), 0, 0, stars, art};
}

// It is there only once it is earned.
constexpr Prop visitor(int stars, std::string_view art, Box picture, int order = 0)
{
    return {"", picture, 0, 0, stars, art, false, order};
}

constexpr std::array allProps{
    Prop{"oak", standing(20, 372, 190, 190)},
    Prop{"fir", standing(800, 350, 150, 170)},
    Prop{"oak", standing(275, 350, 150, 130)},
    Prop{"station/posts", standing(395, 350, 120, 160)},
    Prop{"station/posts", standing(905, 374, 120, 160)},
    Prop{"station/posts", standing(1150, 360, 120, 160)},
    Prop{"station/gate", standing(150, 398, 230, 200)},
    Prop{"station/signal-box", {275, 180, 515, 420}},
    Prop{"station/house", standing(650, 414, 270, 330), 250, 60, 30, "station/house-lit", true},
    Prop{"station/lamp-room", standing(905, 398, 190, 180)},
    Prop{"station/cutting", standing(1150, 398, 290, 230)},
    Prop{"", {0, 80, 650, 134}, 0, 0, 55, "station/bunting"},
    Prop{"", {650, 80, 1280, 134}, 0, 0, 55, "station/bunting"},
    Prop{"station/bench", standing(300, 508, 130, 70), 120, 22},
    Prop{"station/bench", standing(1010, 500, 124, 66), 116, 22},
    Prop{"station/luggage", standing(560, 530, 96, 80), 86, 24},
    Prop{"station/trolley", standing(830, 548, 110, 86), 100, 24},
    lamp(270, 440, 170),
    lamp(1020, 436, 168),
    lamp(70, 556, 200),
    lamp(1215, 556, 200),
    tub(500, 432, 50),
    tub(800, 432, 50),
    tub(420, 580, 64),
    tub(1110, 580, 64),
    stock("station/engine", 760, 12),
    stock("station/carriage", 532, 25),
    stock("station/carriage", 304, 25),
    stock("station/carriage", 76, 25),
    Prop{"station/goods-train", standing(1085, 700, 370, 110)},
    visitor(6, "station/sheep", {1090, 226, 1200, 262}, 399),
    visitor(9, "station/post-box", {206, 384, 240, 442}),
    visitor(15, "station/passengers", {690, 420, 770, 494}),
    visitor(20, "station/signal", {1000, 220, 1060, 400}, 1),
    visitor(35, "station/paper-stall", {24, 380, 134, 470}),
    visitor(45, "station/windmill", {0, 100, 120, 270}, -1),
    visitor(70, "station/flag", {490, 100, 560, 190}, -1),
    visitor(85, "station/bicycle", {1150, 420, 1230, 468}),
    visitor(100, "station/hens", {620, 536, 700, 576}),
    visitor(120, "station/cat", {312, 446, 360, 490}, 498),
    visitor(145, "station/pigeons", {690, 134, 770, 160}, 385),
    visitor(170, "station/baskets", {514, 338, 786, 390}, 385),
    visitor(200, "station/dog", {1050, 468, 1116, 522}),
    visitor(235, "station/vane", {622, 40, 678, 100}),
    visitor(275, "station/traveller", {150, 452, 220, 572}),
    visitor(320, "station/kite", {810, 20, 930, 140}),
    visitor(370, "station/swallows", {400, 24, 530, 84}),
    visitor(430, "station/balloon", {1090, 6, 1166, 110}),
    visitor(500, "station/band", {896, 462, 966, 578}),
    visitor(580, "station/biplane", {90, 14, 290, 70}),
    visitor(670, "station/rainbow", {330, 0, 970, 300}, -1),
};

Box grown(const Box& box, int across, int down)
{
    return {box.left - across, box.top - down, box.right + across, box.bottom + down};
}

Ground layGround()
{
    Ground laid{grown(platform, -girth.x, -girth.y)};
    for (const Prop& prop : allProps) {
        if (prop.width > 0) {
            laid.obstacles.push_back(grown(prop.footprint(), girth.x, girth.y));
        }
    }
    return laid;
}

} // namespace

Box Prop::footprint() const
{
    return standing((picture.left + picture.right) / 2, picture.bottom, width, depth);
}

std::span<const Prop> props()
{
    return allProps;
}

const Ground& ground()
{
    static const Ground laid = layGround();
    return laid;
}

double sizeAt(double y)
{
    return 1 - 0.36 * (platform.bottom - y) / (platform.bottom - platform.top);
}

} // namespace station
