#include "solids/parts.h"

// What a siding serves. Each is low, so that it hides nothing of the track behind.
namespace solids {
namespace {

void dock(const Kit& kit, Colour top)
{
    kit.box(0.52, 0.42, {0, 0.15}, darker(brick, 0.1));
    kit.box(0.54, 0.44, {0.15, 0.19}, top);
}

void platform(const Kit& kit, const Look& look)
{
    dock(kit, stone);
    const Kit floor = kit.at(0, 0, 0.19);
    const Kit store = floor.at(-0.13, 0.05).scaled(0.72);
    shell(store, {.length = 1.0,
                  .depth = 0.55,
                  .wall = cream,
                  .roof = oneOf(look.variant, {railwayGreen, tile}),
                  .hasChimney = false});
    door(store.at(0.15, 0), railwayGreen, 0.18);
    window(store.at(-0.28, 0, 0.18));
    crate(floor.at(0.39, -0.2), 0.2);
    sack(floor.at(-0.36, 0.3));
    sack(floor.at(-0.2, 0.32));
    person(floor.at(0.34, 0.26), navy, navy);
}

void stall(const Kit& kit, const Look& look)
{
    for (const qreal x : {-0.42, 0.42}) {
        kit.at(x, -0.1).box(0.016, 0.016, {0, 0.56}, bark);
    }
    awning(kit.at(0, -0.36, 0.56), 0.48, 0.36, oneOf(look.variant, {scarlet, railwayGreen, navy}));
    kit.box(0.44, {0, 0.3}, {0, 0.2}, deal);
    int tray = look.variant;
    for (const qreal x : spread(0.42, 3)) {
        const Colour fruit = oneOf<Colour>(tray++, {scarlet, 0x8fc34a, 0xf5a12c, 0xf4d64a});
        kit.at(x, 0.16, 0.2).top(0.125, 0.11, bark);
        for (const QPointF at :
             {QPointF(-0.06, 0.11), {0.055, 0.12}, {-0.04, 0.21}, {0.06, 0.21}}) {
            kit.at(x + at.x(), at.y(), 0.25).ball(0.048, fruit);
        }
    }
}

void pen(const Kit& kit, const Look& look)
{
    kit.with(Finish::Ground).top(0.52, 0.42, straw);
    for (const qreal side : {-1, 1}) {
        fence(kit.at(0, side * 0.42), 0.52, cream);
        fence(kit.at(side * 0.52, 0).turned(90), 0.4, cream);
    }
    put(kit.at(-0.12, -0.14), "cow", look);
    put(kit.at(0.2, 0.16).turned(170), "sheep");
}

void staithe(const Kit& kit, const Look& /*look*/)
{
    kit.box(0.54, {-0.4, -0.34}, {0, 0.4}, bark);
    for (const qreal x : {-0.51, 0.0, 0.51}) {
        kit.at(x, 0).prism(0.03, {{-0.34, 0}, {0.36, 0}, {0.36, 0.14}, {-0.34, 0.4}}, timber);
    }
    heap(kit.at(-0.255, -0.04), 0.19, 0.27, 0.085, soot);
    heap(kit.at(0.255, -0.08), 0.19, 0.22, 0.075, 0x555665);
}

void timberYard(const Kit& kit, const Look& /*look*/)
{
    for (int layer = 0; layer < 3; ++layer) {
        for (const qreal x : spread(0.08 * (4 - layer), 4 - layer)) {
            trunk(kit.at(x - 0.2, 0, 0.08 + 0.135 * layer).turned(90), 0.33, 0.08);
        }
    }
    for (int layer = 0; layer < 4; ++layer) {
        kit.at(0.36, 0.02 * (layer % 2), 0.065 * layer)
            .box(0.16 - 0.015 * layer, 0.32, {0, 0.05}, lighter(deal, 0.08 * (layer % 2)));
    }
}

void tank(const Kit& kit, const Look& /*look*/)
{
    kit.box(0.52, 0.4, {0, 0.05}, stone);
    for (const auto& [x, radius] : {std::pair(-0.22, 0.27), {0.28, 0.19}}) {
        const Kit place = kit.at(x, -0.02);
        place.post(radius, radius, {0.05, radius + 0.06}, 0xe3e7e8, 14);
        place.post(radius, radius, {radius + 0.06, radius + 0.15}, scarlet, 14);
        place.post(radius, radius, {radius + 0.15, radius + 0.26}, 0xe3e7e8, 14);
        place.post(radius, 0.04, {radius + 0.26, radius + 0.34}, 0xe3e7e8, 14);
    }
    kit.at(0, 0.32, 0.11).tube({-0.3, 0.52}, 0.03, brass, 6);
}

void churnStand(const Kit& kit, const Look& /*look*/)
{
    dock(kit, deal);
    for (const qreal y : {-0.24, 0.0}) {
        for (const qreal x : spread({-0.48, 0.2 - y}, y < 0 ? 5 : 4)) {
            churn(kit.at(x, y, 0.19).scaled(1.15));
        }
    }
    person(kit.at(0.3, 0.26, 0.19), snow, navy);
}

void crane(const Kit& kit, const Look& /*look*/)
{
    dock(kit, stone);
    const Kit foot = kit.at(-0.26, 0, 0.19);
    foot.post(0.16, 0.13, {0, 0.1}, iron);
    foot.box(0.19, 0.15, {0.1, 0.42}, brass);
    foot.at(0, 0.15).with(Finish::Window).front({0, 0.14}, {0.23, 0.37}, pane);
    foot.box(0.21, 0.17, {0.42, 0.45}, iron);
    foot.rod({0.19, 0, 0.16}, {0.68, 0, 0.85}, 0.028, scarlet);
    foot.rod({0, 0, 0.47}, {0.68, 0, 0.86}, 0.007, soot);
    foot.rod({0.67, 0, 0.2}, {0.67, 0, 0.84}, 0.007, soot);
    crate(foot.at(0.67, 0), 0.2);
    barrel(foot.at(0.4, 0.3));
}

// A shed's variant is the number of its bays. Its door is at the origin, and it runs along x.
void shedWalls(const Kit& kit, const Look& look)
{
    const qreal length = look.variant + 0.3;
    for (const qreal side : {-1, 1}) {
        // Its phase says which wall is at the back, where it can be high and hide nothing.
        const bool isBehind = side * look.phase < -0.5;
        kit.at(0, side * 0.355).box({0, length}, 0.025, {0, isBehind ? 0.52 : 0.1}, brick);
    }
    kit.box({length, length + 0.05}, 0.38, {0, 0.36}, brick);
}

void shedRoof(const Kit& kit, const Look& look)
{
    const std::vector<QPointF> section{{-0.355, 0.1}, {-0.355, 0.55}, {-0.2, 0.76}, {0, 0.84},
                                       {0.2, 0.76},   {0.355, 0.55},  {0.355, 0.1}};
    kit.with(Finish::Glass).prism({0, look.variant + 0.3}, section, 0xbfe9f5);
    for (int bay = 0; bay <= look.variant; ++bay) {
        for (std::size_t i = 1; i < section.size(); ++i) {
            const qreal x = bay;
            kit.with(Finish::Aloft)
                .rod({x, section[i - 1].x(), section[i - 1].y()},
                     {x, section[i].x(), section[i].y()}, bay == 0 ? 0.04 : 0.016,
                     bay == 0 ? brick : snow);
        }
    }
    kit.with(Finish::Aloft)
        .prism({look.variant + 0.03, look.variant + 0.37}, {section.begin() + 1, section.end() - 1},
               slate);
}

} // namespace

Shelf depots()
{
    return {{"platform", platform},      {"stall", stall},       {"pen", pen},
            {"staithe", staithe},        {"timber", timberYard}, {"tank", tank},
            {"churn-stand", churnStand}, {"crane", crane},       {"shed-walls", shedWalls},
            {"shed-roof", shedRoof}};
}

} // namespace solids
