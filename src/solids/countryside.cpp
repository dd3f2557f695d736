#include "solids/parts.h"

// What grows, grazes or just lies there.
namespace solids {
namespace {

Colour foliage(int variant)
{
    return oneOf<Colour>(variant, {leaf, 0x77b552, 0x489459, 0x68ad50, 0x97bb4c, 0x4f9d55});
}

void oak(const Kit& kit, const Look& look)
{
    const Kit tree = kit.turned(look.variant * 67).scaled(0.9 + look.variant % 3 * 0.1);
    tree.post(0.07, 0.045, {0, 0.55}, bark, 6);
    for (int bough = 0; bough < 5; ++bough) {
        tree.turned(72 * bough)
            .at(0.19, 0, 0.68 + bough % 2 * 0.07)
            .ball(0.19 + bough % 3 * 0.012, darker(foliage(look.variant), 0.06));
    }
    tree.at(0, 0, 0.96).ball(0.22, foliage(look.variant));
}

void poplar(const Kit& kit, const Look& look)
{
    kit.post(0.045, 0.035, {0, 0.35}, bark, 6);
    for (int tier = 0; tier < 4; ++tier) {
        kit.at(tier % 2 * 0.02, 0, 0.5 + 0.24 * tier)
            .ball(0.19 - 0.011 * tier * tier, foliage(look.variant));
    }
}

void conifer(const Kit& kit, int variant, bool isSnowy)
{
    const Kit tree = kit.turned(variant * 17).scaled(0.88 + variant % 3 * 0.12);
    tree.post(0.05, 0.05, {0, 0.25}, bark, 6);
    for (int tier = 0; tier < 3; ++tier) {
        const qreal radius = 0.33 - 0.075 * tier;
        const qreal foot = 0.22 + 0.36 * tier;
        tree.post(radius, 0.01, {foot, foot + 0.7}, lighter(needles, 0.05 * (tier + variant % 2)),
                  9);
        if (isSnowy) {
            tree.post(radius * 0.72, 0.01, {foot + 0.21, foot + 0.71}, snow, 9);
        }
    }
}

void fir(const Kit& kit, const Look& look)
{
    conifer(kit, look.variant, false);
}

void snowyFir(const Kit& kit, const Look& look)
{
    conifer(kit, look.variant, true);
}

void bush(const Kit& kit, const Look& look)
{
    kit.at(-0.12, 0.03, 0.08).ball(0.11, foliage(look.variant));
    kit.at(0.01, -0.02, 0.14).ball(0.15, foliage(look.variant));
    kit.at(0.14, 0.05, 0.07).ball(0.1, foliage(look.variant));
}

void flowers(const Kit& kit, const Look& look)
{
    bush(kit, look);
    for (const Point at : {Point{-0.14, 0.1, 0.2},
                           {-0.03, 0.06, 0.34},
                           {0.06, 0.14, 0.22},
                           {0.16, 0.1, 0.19},
                           {0.08, 0.02, 0.33}}) {
        kit.at(at.x, at.y, at.z)
            .ball(0.034, oneOf<Colour>(look.variant, {0xf58fb0, snow, 0xf8d24e}));
    }
}

void hedge(const Kit& kit, const Look& look)
{
    int count = look.variant;
    for (const qreal x : spread(0.5, 6)) {
        ++count;
        kit.at(x, count % 2 * 0.02, 0.09).ball(0.105 + count % 3 * 0.012, 0x4f9a55);
    }
}

void reeds(const Kit& kit, const Look& look)
{
    for (int stem = 0; stem < 5; ++stem) {
        const Kit stalk = kit.at(0.05 * stem - 0.1, stem % 2 * 0.04).rolled(7 * stem - 14);
        const qreal height = 0.24 + (stem + look.variant) % 3 * 0.06;
        stalk.front(0.009, {0, height}, needles);
        stalk.front(0.016, {height, height + 0.09}, bark);
    }
}

void rocks(const Kit& kit, const Look& look)
{
    const Kit pile = kit.turned(look.variant * 50);
    pile.post(0.2, 0.11, {0, 0.22}, 0xa8a6a8, 5);
    pile.at(0.26, 0.08).turned(30).post(0.11, 0.06, {0, 0.11}, 0xb8b4b0, 5);
}

void stump(const Kit& kit, const Look& /*look*/)
{
    kit.post(0.11, 0.08, {0, 0.12}, bark, 8);
    kit.post(0.07, 0.07, {0.12, 0.122}, deal, 8);
    trunk(kit.at(0.3, 0.06, 0.06).turned(-20), 0.17, 0.06);
}

void peak(const Kit& kit, const Look& look)
{
    const Kit mountain = kit.turned(look.variant * 23).scaled(1 + look.variant % 3 * 0.15);
    mountain.post(1.1, 0.5, {0, 1.25}, 0x9fabc4, 7);
    mountain.post(0.5, 0.02, {1.25, 2.2}, snow, 7);
}

void spoilHeap(const Kit& kit, const Look& look)
{
    const Kit tip = kit.turned(look.variant * 31).scaled(0.85 + look.variant % 3 * 0.15);
    tip.post(0.9, 0.8, {0, 0.22}, 0x93a56f, 9);
    tip.post(0.8, 0.07, {0.22, 1.45}, 0x8c8791, 9);
}

void haystack(const Kit& kit, const Look& /*look*/)
{
    kit.post(0.24, 0.27, {0, 0.26}, darker(straw, 0.08));
    kit.post(0.3, 0.02, {0.26, 0.66}, straw);
}

void bales(const Kit& kit, const Look& look)
{
    for (const qreal x : {-0.17, 0.17}) {
        const Kit bale = kit.at(x, x * (look.variant % 2 - 0.5), 0.14).turned(x * 90);
        bale.disc(0.14, 0.12, straw);
        bale.at(0, 0.12).spot(0.08, darker(straw, 0.12));
    }
}

void legs(const Kit& kit, qreal half, qreal height, Colour colour)
{
    for (const qreal x : {-half, half}) {
        for (const qreal y : {-0.04, 0.05}) {
            kit.at(x, y).box(0.016, 0.016, {0, height}, colour);
        }
    }
}

void sheep(const Kit& kit, const Look& look)
{
    const Kit ewe = kit.turned(oneOf(look.variant, {10, 160, -25, 195}));
    legs(ewe, 0.06, 0.09, soot);
    ewe.at(-0.045, 0, 0.18).ball(0.088, snow);
    ewe.at(0.04, 0, 0.18).ball(0.092, snow);
    ewe.at(0.15, 0.03, 0.19).ball(0.048, iron);
}

void cow(const Kit& kit, const Look& look)
{
    const Colour patch = oneOf<Colour>(look.variant, {0x44424f, 0xb06a38});
    const Kit beast = kit.turned(oneOf(look.variant, {8, 172, -15, 190}));
    legs(beast, 0.12, 0.12, cream);
    beast.prism({-0.18, 0.16}, arch(0.07, 0.12, 0.24, 0.06), patch);
    for (const qreal y : {-0.07, 0.07}) {
        beast.at(-0.08, y, 0.19).spot(0.05, snow);
        beast.at(0.07, y, 0.165).spot(0.04, snow);
    }
    beast.box({0.16, 0.25}, 0.052, {0.21, 0.34}, snow);
    beast.box({0.25, 0.29}, 0.042, {0.21, 0.28}, 0xf2b1a4);
    beast.box({0.17, 0.19}, 0.085, {0.34, 0.36}, cream);
}

void flock(const Kit& kit, const Look& look)
{
    int variant = look.variant;
    for (const QPointF at : {QPointF(-0.38, -0.08), {0.05, 0.14}, {0.42, -0.12}}) {
        sheep(kit.at(at.x(), at.y()), {.variant = variant++});
    }
}

void herd(const Kit& kit, const Look& look)
{
    cow(kit.at(-0.33, -0.1), look);
    cow(kit.at(0.33, 0.1), {.variant = look.variant + 1});
}

void ducks(const Kit& kit, const Look& look)
{
    for (int duck = 0; duck < 3; ++duck) {
        const Kit bird = kit.turned(look.variant % 2 * 170)
                             .at(-0.2 * duck, duck % 2 * 0.06)
                             .scaled(duck == 0 ? 1 : 0.62);
        const Colour down = duck == 0 ? snow : 0xf8d95a;
        bird.at(0, 0, 0.03).ball(0.062, down);
        bird.at(0.06, 0, 0.15).ball(0.036, down);
        bird.box({0.09, 0.13}, 0.012, {0.13, 0.15}, 0xf28a2c);
    }
}

void allotment(const Kit& kit, const Look& look)
{
    kit.box(0.55, 0.3, {0, 0.02}, 0x8d6848);
    int row = look.variant;
    for (const qreal y : spread(0.27, 3)) {
        const Colour crop = oneOf<Colour>(row++, {0x8cc657, 0xf09a3a, 0x4f9d55});
        for (const qreal x : spread(0.5, 6)) {
            kit.at(x, y, 0.08).ball(0.055, crop);
        }
    }
}

void snowman(const Kit& kit, const Look& /*look*/)
{
    kit.at(0, 0, 0.12).ball(0.14, 0xe9eff9);
    kit.post(0.09, 0.08, {0.27, 0.32}, scarlet, 8);
    kit.at(0, 0, 0.42).ball(0.09, snow);
    kit.at(0.02, 0.1, 0.44).ball(0.02, 0xf28a2c);
    kit.at(0, -0.02).post(0.055, 0.055, {0.52, 0.63}, soot, 8);
}

} // namespace

Shelf countryside()
{
    return {
        {"oak", oak},           {"poplar", poplar},   {"fir", fir},     {"snowy-fir", snowyFir},
        {"bush", bush},         {"flowers", flowers}, {"hedge", hedge}, {"reeds", reeds},
        {"rocks", rocks},       {"stump", stump},     {"peak", peak},   {"spoil-heap", spoilHeap},
        {"haystack", haystack}, {"bales", bales},     {"sheep", sheep}, {"cow", cow},
        {"flock", flock},       {"herd", herd},       {"ducks", ducks}, {"allotment", allotment},
        {"snowman", snowman}};
}

} // namespace solids
