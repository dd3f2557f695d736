#include "solids/parts.h"

// The station's buildings and trains. Each is 1 wide, as its place on the station's plan is, and
// has its front at y = 0.
namespace solids {
namespace {

constexpr qreal houseScale = 0.56;

void houseWindows(const Kit& kit, bool isLit)
{
    for (const qreal z : {0.2, 0.92}) {
        for (const qreal x : {-0.62, -0.36, 0.36, 0.62}) {
            const Kit sill = kit.scaled(houseScale).at(x, 0, z).scaled(1, 1, 1.5);
            isLit ? sill.with(Finish::Flame).front(0.075, {0.01, 0.235}, lamplight) : window(sill);
        }
    }
}

void stationHouse(const Kit& kit, const Look& /*look*/)
{
    // The whole of its shadow would reach over the next door.
    kit.box(0.47, {-0.44, -0.01}, {0, 0.3}, brick);
    const Kit main = kit.scaled(houseScale).with(Finish::Aloft);
    shell(main, {.length = 1.7,
                 .depth = 0.8,
                 .storeys = 3,
                 .wall = brick,
                 .roof = slate,
                 .hasChimney = false});
    for (const qreal x : {-0.81, 0.81}) {
        main.at(x, 0).front(0.04, {0, 1.5}, cream);
    }
    houseWindows(kit, false);
    door(main, railwayGreen, 0.17, 0.62);
    const Kit tower = kit.at(0, 0.001).with(Finish::Aloft);
    tower.box(0.13, {-0.2, 0}, {0.9, 1.77}, cream);
    tower.at(0, -0.1).post(0.2, 0.005, {1.77, 2.25}, 0x58a793, 4);
    const Kit face = tower.at(0, 0, 1.555).scaled(1, 1, 1 / 0.6);
    face.spot(0.098, railwayGreen);
    face.spot(0.084, snow);
    for (int hour = 0; hour < 12; ++hour) {
        face.rolled(30 * hour).front(0.003, {0.066, 0.078}, iron);
    }
}

void houseLit(const Kit& kit, const Look& /*look*/)
{
    houseWindows(kit, true);
}

void gate(const Kit& kit, const Look& /*look*/)
{
    kit.with(Finish::Ground).top(0.2, {-0.75, 0}, 0xbfb39c);
    for (const qreal y : spread({-0.75, 0}, 8)) {
        kit.at(0, y).top(0.16, 0.02, timber);
    }
    for (const qreal side : {-1, 1}) {
        kit.at(side * 0.1, 0).box(0.008, {-0.75, 0}, {0, 0.012}, steel);
        const Kit pier = kit.at(side * 0.36, -0.06);
        pier.box(0.06, 0.06, {0, 0.62}, brick);
        pier.box(0.075, 0.075, {0.62, 0.67}, cream);
    }
    put(kit.at(0, -0.42, 0.012).turned(-90).scaled(0.5), "engine");
}

// Two poles that carry a door's sign.
void posts(const Kit& kit, const Look& /*look*/)
{
    for (const qreal x : {-0.42, 0.42}) {
        kit.at(x, -0.03).with(Finish::Aloft).box(0.025, 0.025, {0, 2.3}, railwayGreen);
    }
}

void lampRoom(const Kit& kit, const Look& /*look*/)
{
    const Kit room = kit.scaled(0.8, 0.7, 1.05);
    shell(room, {.length = 1.0,
                 .depth = 0.45,
                 .wall = timber,
                 .roof = slate,
                 .gabled = true,
                 .hasChimney = false});
    door(room, 0x1b2640, 0.15, 0.5);
    room.rod({-0.08, 0.01, 0.12}, {0.02, 0.01, 0.42}, 0.007, 0xff7a5c);
    room.rod({0.02, 0.01, 0.42}, {0.1, 0.01, 0.2}, 0.007, 0xff7a5c);
    room.at(-0.33, 0.04, 0.36).with(Finish::Flame).ball(0.042, 0xff5a45);
    room.at(0.33, 0.04, 0.36).with(Finish::Flame).ball(0.042, 0x4be38a);
}

void cutting(const Kit& kit, const Look& /*look*/)
{
    const std::vector<QPointF> foot{{-0.46, 0.08}, {-0.4, -0.16}, {0, -0.24},  {0.42, -0.15},
                                    {0.46, 0.1},   {0.25, 0.2},   {-0.25, 0.2}};
    const Kit hill = kit.at(0, -0.22).scaled(0.84, 0.9, 0.85);
    hill.slab(foot, {0, 0.26}, 0xc79b62, 0.9);
    hill.scaled(0.9, 0.9, 1).slab(foot, {0.26, 0.52}, 0xe0bd82, 0.82);
    hill.scaled(0.75, 0.75, 1).slab(foot, {0.52, 0.62}, 0x8fbe62, 0.8);
    kit.front(0.14, {0, 0.4}, soot);
    kit.box(0.19, {0, 0.02}, {0.4, 0.45}, timber);
    int block = 0;
    for (const qreal x : {-0.09, 0.0, 0.09}) {
        for (const qreal z : {0.0, 0.13}) {
            kit.at(x, 0.001, z)
                .front(0.04, {0, 0.12},
                       oneOf<Colour>(block++, {scarlet, brass, leaf, 0x8a5cc0, pane}));
        }
    }
    for (const qreal x : {-0.16, 0.16}) {
        kit.at(x, 0).box(0.02, {0, 0.02}, {0, 0.4}, timber);
    }
}

void signalBoxDoor(const Kit& kit, const Look& look)
{
    put(kit.at(-0.03, -0.1).scaled(0.56), "signal-box", look);
}

// The line runs a little behind the foot of a train's place.
Kit onTheLine(const Kit& kit, qreal width)
{
    return kit.scaled(112 / width).at(0, -0.32);
}

void passengerEngine(const Kit& kit, const Look& /*look*/)
{
    put(onTheLine(kit, 230).at(-0.26, 0).scaled(-1.25, 1, 1.1), "engine");
}

void carriage(const Kit& kit, const Look& /*look*/)
{
    const Kit car = onTheLine(kit, 230);
    car.box(1.02, 0.2, {0.12, 0.24}, soot);
    for (const qreal x : {-0.75, -0.48, 0.48, 0.75}) {
        wheel(car.at(x, 0.265, 0.115), 0.115, steel, 20);
    }
    car.box(0.95, 0.27, {0.24, 0.46}, 0x9c3a34);
    car.box(0.95, 0.27, {0.46, 0.78}, cream);
    for (const qreal x : spread(0.9, 6)) {
        car.at(x, 0.27).front(0.1, {0.51, 0.72}, pane);
    }
    car.prism(0.97, arch(0.28, 0.78, 0.79, 0.08), slate);
}

void goodsTrain(const Kit& kit, const Look& /*look*/)
{
    const Kit line = onTheLine(kit, 370).scaled(1.08);
    put(line.at(-1, 0), "open", {.colour = scarlet});
    put(line, "van", {.colour = 0x2f78cc});
    put(line.at(1, 0), "tanker", {.colour = 0xf4b62c});
}

} // namespace

Shelf stationBuildings()
{
    return {{"station/house", stationHouse},
            {"station/house-lit", houseLit},
            {"station/gate", gate},
            {"station/posts", posts},
            {"station/lamp-room", lampRoom},
            {"station/cutting", cutting},
            {"station/signal-box", signalBoxDoor},
            {"station/engine", passengerEngine},
            {"station/carriage", carriage},
            {"station/goods-train", goodsTrain}};
}

} // namespace solids
