#include "solids/parts.h"

// What people have left about a yard, a road or the water.
namespace solids {
namespace {

void goods(const Kit& kit, const Look& look)
{
    const Kit stack = kit.scaled(look.variant % 2 == 0 ? 1 : -1, 1, 1);
    crate(stack.at(-0.2, -0.05), 0.26);
    crate(stack.at(0.08, -0.06), 0.24, darker(deal, 0.08));
    crate(stack.at(-0.1, -0.06, 0.26).turned(14), 0.2, lighter(deal));
    barrel(stack.at(0.33, 0.02));
    sack(stack.at(0.12, 0.18));
}

void casks(const Kit& kit, const Look& look)
{
    const Colour colour = oneOf<Colour>(look.variant, {timber, navy, timber, scarlet});
    for (const QPointF at : {QPointF(-0.1, -0.08), {0.09, -0.09}, {0, 0.08}}) {
        barrel(kit.at(at.x(), at.y()), colour);
    }
}

void coalHeap(const Kit& kit, const Look& /*look*/)
{
    heap(kit.scaled(1, 1, 1.5), 0.36, 0.22, 0.08, 0x3c3b48);
}

void logPile(const Kit& kit, const Look& /*look*/)
{
    for (const QPointF at :
         {QPointF(-0.15, 0.07), {0, 0.07}, {0.15, 0.07}, {-0.07, 0.19}, {0.08, 0.19}}) {
        trunk(kit.turned(-12).at(0, at.x(), at.y()), 0.42, 0.075);
    }
}

void pipeStack(const Kit& kit, const Look& /*look*/)
{
    for (const QPointF at :
         {QPointF(-0.19, 0.09), {0, 0.09}, {0.19, 0.09}, {-0.095, 0.25}, {0.095, 0.25}}) {
        kit.at(at.x(), 0, at.y()).disc(0.09, 0.25, 0xc98460, 10);
        kit.at(at.x(), 0.25, at.y()).spot(0.06, soot);
    }
}

void lorry(const Kit& kit, const Look& look)
{
    const Colour colour = oneOf<Colour>(look.variant, {0x6f9f8c, 0xb9705a, 0x7f96b5});
    const Kit body = kit.scaled(look.variant % 2 == 0 ? 0.9 : -0.9, 0.9, 0.9);
    body.box(0.42, 0.14, {0.07, 0.16}, soot);
    body.box({-0.44, 0.05}, 0.18, {0.16, 0.27}, deal);
    crate(body.at(-0.3, 0, 0.27), 0.18);
    barrel(body.at(-0.08, 0, 0.27).scaled(0.9));
    body.box({0.06, 0.28}, 0.18, {0.16, 0.48}, colour);
    body.at(0, 0.18).front({0.11, 0.24}, {0.32, 0.44}, lighter(pane, 0.4));
    body.prism({0.05, 0.3}, arch(0.185, 0.48, 0.485, 0.04), lighter(colour, 0.3));
    body.box({0.28, 0.46}, 0.13, {0.16, 0.32}, colour);
    for (const qreal x : {-0.26, 0.3}) {
        wheel(body.at(x, 0.2, 0.09), 0.09, steel, 45);
    }
}

void tractor(const Kit& kit, const Look& /*look*/)
{
    kit.at(-0.15, -0.12, 0.17).disc(0.17, {-0.06, 0}, soot);
    kit.box({-0.2, 0.32}, 0.09, {0.12, 0.3}, scarlet);
    kit.at(0.2, 0).post(0.018, 0.018, {0.3, 0.5}, soot, 6);
    person(kit.at(-0.13, 0, 0.19).scaled(0.9), navy, straw);
    wheel(kit.at(-0.15, 0.18, 0.17), 0.17, brass, 20);
    wheel(kit.at(0.24, 0.15, 0.09), 0.09, brass, 50);
}

void streetLamp(const Kit& kit, const Look& /*look*/)
{
    kit.post(0.045, 0.025, {0, 0.14}, 0x2c5445, 6);
    kit.post(0.016, 0.013, {0.14, 0.72}, 0x2c5445, 6);
    kit.post(0.02, 0.045, {0.72, 0.77}, 0x2c5445, 6);
    kit.at(0, 0, 0.86).with(Finish::Lamp).ball(0.06, 0xfff3c8);
}

void bench(const Kit& kit, const Look& /*look*/)
{
    for (const qreal x : {-0.17, 0.17}) {
        kit.at(x, 0).box(0.012, {-0.06, 0.06}, {0, 0.11}, iron);
        kit.at(x, 0).box(0.012, {-0.08, -0.06}, {0, 0.29}, iron);
    }
    for (const qreal at : {0.0, 0.07}) {
        kit.box(0.21, {at - 0.055, at}, {0.11, 0.13}, railwayGreen);
        kit.box(0.21, {-0.06, -0.045}, {0.17 + at, 0.22 + at}, railwayGreen);
    }
}

void people(const Kit& kit, const Look& look)
{
    person(kit.at(-0.08, 0), oneOf<Colour>(look.variant, {navy, 0xb9705a, railwayGreen}), bark);
    person(kit.at(0.09, 0.03).scaled(0.9), oneOf<Colour>(look.variant, {0xe58aa0, brass, pane}),
           straw);
}

void fountain(const Kit& kit, const Look& /*look*/)
{
    kit.post(0.4, 0.4, {0, 0.12}, lighter(stone), 8);
    kit.post(0.33, 0.33, {0.12, 0.122}, 0x74c3d4, 8);
    kit.post(0.05, 0.04, {0.122, 0.36}, stone, 8);
    kit.post(0.05, 0.16, {0.36, 0.44}, lighter(stone), 8);
    kit.at(0, 0, 0.53).ball(0.06, 0xd3f0f4);
}

void waterTower(const Kit& kit, const Look& /*look*/)
{
    kit.post(0.25, 0.22, {0, 0.62}, brick, 8);
    door(kit.at(0, 0.26), railwayGreen, 0.06, 0.3);
    kit.post(0.32, 0.32, {0.62, 1.0}, railwayGreen, 14);
    kit.post(0.35, 0.03, {1.0, 1.2}, slate, 14);
    kit.rod({0.33, 0, 0.72}, {0.58, 0, 0.62}, 0.025, iron);
}

void bollard(const Kit& kit, const Look& /*look*/)
{
    kit.post(0.05, 0.035, {0, 0.11}, iron, 8);
    kit.post(0.06, 0.045, {0.11, 0.15}, iron, 8);
}

void paling(const Kit& kit, const Look& look)
{
    fence(kit, 0.48, look.variant % 2 == 0 ? deal : lighter(deal, 0.1));
}

void dryWall(const Kit& kit, const Look& look)
{
    int count = look.variant;
    for (const qreal x : spread(0.5, 4)) {
        kit.at(x, 0).box(0.12, 0.05, {0, 0.16 + count % 2 * 0.02}, darker(stone, count % 3 * 0.06));
        ++count;
    }
}

void hull(const Kit& kit, Colour colour)
{
    const std::vector<QPointF> outline{{-0.5, -0.15}, {0.1, -0.2}, {0.4, -0.13}, {0.6, 0},
                                       {0.4, 0.13},   {0.1, 0.2},  {-0.5, 0.15}};
    kit.scaled(1.08, 1.3, 1).with(Finish::Aloft).slab(outline, {-0.01, 0}, 0xbfe6e8);
    kit.scaled(0.9, 0.9, 1).slab(outline, {0, 0.15}, colour, 1.11);
    kit.slab(outline, {0.15, 0.18}, snow);
    kit.scaled(0.9, 0.78, 1).slab(outline, {0.18, 0.182}, deal);
}

Colour hullColour(int variant)
{
    return oneOf<Colour>(variant, {scarlet, railwayGreen, 0xeeb23c, 0x3a7cc0});
}

void trawler(const Kit& kit, const Look& look)
{
    const Kit boat = kit.turned(oneOf(look.variant, {4, 174})).scaled(1.2);
    hull(boat, hullColour(look.variant));
    boat.box({-0.36, -0.1}, 0.1, {0.182, 0.42}, snow);
    for (const qreal y : {-0.1, 0.1}) {
        boat.at(0, y).with(Finish::Window).front({-0.32, -0.14}, {0.29, 0.38}, pane);
    }
    boat.box({-0.39, -0.07}, 0.12, {0.42, 0.45}, hullColour(look.variant));
    crate(boat.at(0.06, 0, 0.182), 0.12, 0x7fb0c8);
    boat.rod({0.27, 0, 0.182}, {0.27, 0, 0.8}, 0.012, bark);
    boat.rod({0.27, 0, 0.4}, {-0.02, 0, 0.68}, 0.008, bark);
}

void yacht(const Kit& kit, const Look& look)
{
    const Kit boat = kit.turned(oneOf(look.variant, {-10, 192})).scaled(0.85);
    hull(boat, hullColour(look.variant + 1));
    boat.rod({0.1, 0, 0.182}, {0.1, 0, 1.3}, 0.012, bark);
    boat.with(Finish::Aloft).panel({{0.07, 0, 0.3}, {-0.48, 0, 0.32}, {0.07, 0, 1.26}}, snow);
    boat.with(Finish::Aloft).panel({{0.14, 0, 0.3}, {0.56, 0, 0.26}, {0.13, 0, 1.1}}, 0xf0a08a);
}

void dinghy(const Kit& kit, const Look& look)
{
    const Kit boat = kit.turned(oneOf(look.variant, {20, 165})).scaled(0.6);
    hull(boat, hullColour(look.variant + 2));
    for (const qreal x : {-0.25, 0.15}) {
        boat.at(x, 0).box(0.04, 0.15, {0.182, 0.2}, timber);
    }
}

void barge(const Kit& kit, const Look& look)
{
    const Kit boat = kit.turned(look.variant % 2 * 180);
    hull(boat.scaled(1.8, 0.95, 0.9), soot);
    boat.box({-0.75, -0.3}, 0.11, {0.165, 0.34}, hullColour(look.variant));
    boat.box({-0.77, -0.28}, 0.12, {0.34, 0.36}, cream);
    heap(boat.at(0.2, 0, 0.165), 0.4, 0.07, 0.06, soot);
}

void raft(const Kit& kit, const Look& look)
{
    for (const qreal y : spread(0.19, 3)) {
        trunk(kit.turned(look.variant % 3 * 7 - 7).at(y * 0.7, y, 0.03), 0.45, 0.062);
    }
}

void lighthouse(const Kit& kit, const Look& /*look*/)
{
    kit.with(Finish::Aloft).post(0.56, 0.56, {-0.01, 0}, 0xbfe6e8, 9);
    kit.post(0.5, 0.4, {0, 0.16}, 0xa8a6a8, 9);
    for (int band = 0; band < 4; ++band) {
        kit.post(0.27 - 0.025 * band, 0.245 - 0.025 * band, {0.16 + 0.3 * band, 0.46 + 0.3 * band},
                 band % 2 == 0 ? snow : scarlet, 16);
    }
    kit.post(0.23, 0.23, {1.36, 1.41}, iron, 16);
    kit.with(Finish::Lamp).post(0.125, 0.125, {1.41, 1.7}, 0xffe9a8, 8);
    kit.post(0.155, 0.01, {1.7, 1.92}, scarlet, 12);
}

} // namespace

Shelf sundries()
{
    return {{"goods", goods},          {"casks", casks},
            {"coal-heap", coalHeap},   {"log-pile", logPile},
            {"pipe-stack", pipeStack}, {"lorry", lorry},
            {"tractor", tractor},      {"street-lamp", streetLamp},
            {"bench", bench},          {"people", people},
            {"fountain", fountain},    {"water-tower", waterTower},
            {"bollard", bollard},      {"paling", paling},
            {"dry-wall", dryWall},     {"trawler", trawler},
            {"yacht", yacht},          {"dinghy", dinghy},
            {"barge", barge},          {"raft", raft},
            {"lighthouse", lighthouse}};
}

} // namespace solids
