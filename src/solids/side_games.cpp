#include "solids/parts.h"

#include <cmath>

// The things in Arrow Maze, Nodes and Dig Site.
namespace solids {
namespace {

// It runs towards positive x. Its phase rocks the handle.
void trolley(const Kit& kit, const Look& look)
{
    for (const qreal side : {-1, 1}) {
        for (const qreal x : {-0.22, 0.22}) {
            wheel(kit.scaled(1, side, 1).at(x, 0.31, 0.13), 0.13, steel, 90 * look.phase);
        }
    }
    kit.box(0.38, 0.27, {0.12, 0.28}, 0x2f78cc);
    kit.at(0, 0, 0.28).top(0.3, 0.2, deal);
    kit.post(0.09, 0.04, {0.28, 0.56}, iron, 4);
    const Kit handle = kit.at(0, 0, 0.6).rolled(50 * std::abs(look.phase - 0.5) - 12);
    handle.box(0.25, 0.025, 0.025, scarlet);
    for (const qreal x : {-0.275, 0.275}) {
        handle.at(x, 0).box(0.025, 0.15, 0.025, scarlet);
    }
    kit.at(0.42, 0, 0.3).ball(0.075, lamplight);
}

void levers(const Kit& kit, const Look& /*look*/)
{
    kit.box(0.62, 0.12, {0, 0.1}, iron);
    int lever = 0;
    for (const qreal x : spread(0.56, 7)) {
        const qreal lean = lever % 3 == 1 ? 0.1 : -0.04;
        kit.rod({x, 0, 0.1}, {x, lean, 0.55}, 0.017,
                oneOf(lever++, {scarlet, soot, navy, brass, scarlet, soot, snow}));
        kit.rod({x, lean, 0.55}, {x, lean * 1.3, 0.72}, 0.011, 0xd5dde4);
    }
}

void lanterns(const Kit& kit, const Look& /*look*/)
{
    int lantern = 0;
    for (const qreal x : {-0.5, 0.0, 0.5}) {
        const Kit body = kit.at(x, 0, oneOf(lantern, {0.25, 0.0, 0.35})).with(Finish::Aloft);
        body.box(0.11, 0.08, {0, 0.42}, iron);
        body.post(0.13, 0.03, {0.42, 0.56}, brass, 4);
        body.front(0.006, {0.56, oneOf(lantern, {1.05, 1.3, 0.95})}, soot);
        body.at(0, 0.08, 0.2).scaled(1, 1, 1.6).spot(0.09, brass);
        body.at(0, 0.08, 0.2)
            .scaled(1, 1, 1.6)
            .with(Finish::Flame)
            .spot(0.068, oneOf<Colour>(lantern++, {0xff5a45, lamplight, 0x4be38a}));
    }
}

void digTools(const Kit& kit, const Look& /*look*/)
{
    kit.at(-0.55, 0).post(0.3, 0.05, {0, 0.3}, 0xb98a55, 8);
    kit.rod({-0.5, 0, 0.25}, {-0.38, 0, 0.85}, 0.014, bark);
    kit.rod({-0.45, 0, 0.87}, {-0.31, 0, 0.84}, 0.016, bark);
    const Kit barrow = kit.at(0.3, 0);
    barrow.rod({-0.45, 0.1, 0.42}, {0.3, 0.05, 0.14}, 0.014, bark);
    barrow.rod({-0.16, 0.1, 0}, {-0.16, 0.1, 0.3}, 0.014, bark);
    barrow.slab({{-0.16, -0.1}, {0.16, -0.1}, {0.16, 0.1}, {-0.16, 0.1}}, {0.24, 0.46},
                railwayGreen, 1.55);
    heap(barrow.at(0, 0, 0.46), 0.18, 0.09, 0.055, 0xb98a55);
    wheel(barrow.at(0.3, 0.08, 0.12), 0.12, steel, 30);
}

} // namespace

Shelf sideGames()
{
    return {
        {"trolley", trolley}, {"levers", levers}, {"lanterns", lanterns}, {"dig-tools", digTools}};
}

} // namespace solids
