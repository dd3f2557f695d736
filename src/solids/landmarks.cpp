#include "solids/parts.h"

#include <QtMath>

// The thing by which each place is known. As its phase runs from 0 to 1, it answers a win.
namespace solids {
namespace {

qreal eased(qreal phase)
{
    return phase * phase * (3 - 2 * phase);
}

void signalBox(const Kit& kit, const Look& look)
{
    shell(kit, {.length = 1.1, .depth = 0.62, .storeys = 2, .wall = cream, .roof = slate});
    kit.front(0.55, {0, 0.5}, brick);
    kit.front(0.55, {0.48, 0.55}, railwayGreen);
    door(kit.at(0.28, 0), railwayGreen, 0.09, 0.36);
    window(kit.at(-0.22, 0, 0.14));
    for (const qreal x : spread(0.52, 4)) {
        window(kit.at(x, 0, 0.63).scaled(1, 1, 1.25), true, 0.1);
    }
    for (int step = 0; step < 5; ++step) {
        kit.at(0.6 + 0.07 * step, 0)
            .box({-0.05, 0.02}, {-0.3, -0.05}, {0, 0.55 - 0.11 * step}, deal);
    }
    flagpole(kit.at(-0.78, -0.1), 1.5, look.phase);
    birds(kit.at(0, -0.3, 1.5), look.phase);
}

void windmill(const Kit& kit, const Look& look)
{
    const Kit tower = kit.at(0, -0.4);
    tower.post(0.45, 0.42, {0, 0.14}, stone, 8);
    tower.post(0.42, 0.27, {0.14, 1.3}, cream, 8);
    tower.post(0.34, 0.2, {1.3, 1.55}, tile, 8);
    tower.post(0.2, 0.02, {1.55, 1.7}, tile, 8);
    door(kit.at(0, 0.02), railwayGreen);
    sack(kit.at(0.3, 0.12));
    const Kit hub = kit.at(0, 0.06, 1.5).scaled(0.85, 1, 1.2);
    for (int arm = 0; arm < 4; ++arm) {
        const Kit sail = hub.rolled(40 + 90 * arm + 450 * eased(look.phase));
        sail.box({0.18, 0.88}, 0.005, {0.02, 0.22}, snow);
        for (const qreal x : spread({0.18, 0.88}, 4)) {
            sail.at(x, 0.005).front(0.008, {0.02, 0.22}, deal);
        }
        sail.box({0, 0.9}, {0.005, 0.025}, 0.02, bark);
    }
    hub.at(0, 0.03).spot(0.06, scarlet);
    birds(tower.at(0, 0, 1.2), look.phase);
}

void townHall(const Kit& kit, const Look& look)
{
    house(kit.at(0, -0.1),
          {.length = 1.9, .storeys = 2, .wall = 0xefd9ae, .roof = slate, .hasChimney = false});
    kit.box(0.26, {-0.4, 0.02}, {0, 1.75}, cream);
    door(kit.at(0, 0.02), scarlet, 0.13, 0.45);
    window(kit.at(0, 0.02, 0.7), true, 0.1);
    const Kit face = kit.at(0, 0.02, 1.4).scaled(1, 1, 1.35);
    face.spot(0.18, navy);
    face.with(Finish::Window).spot(0.145, snow);
    face.rolled(720 * eased(look.phase)).front(0.011, {0, 0.125}, soot);
    face.rolled(120 + 60 * eased(look.phase)).front(0.014, {0, 0.085}, soot);
    kit.at(0, -0.19).post(0.43, 0.02, {1.75, 2.3}, 0x58a793, 4);
    for (const qreal x : {-1.1, 1.1}) {
        flagpole(kit.at(x, 0), 1.2, look.phase);
    }
    birds(kit.at(0, -0.2, 1.6), look.phase);
}

// It stands astride the end of a track that comes from positive x.
void headframe(const Kit& kit, const Look& look)
{
    constexpr Colour frame = 0x2f6690;
    house(kit.at(-0.52, 0.2).scaled(0.8),
          {.length = 0.75, .depth = 0.6, .wall = brick, .roof = slate, .gabled = true});
    for (const qreal y : {-0.3, 0.3}) {
        kit.rod({-0.35, y, 0.5}, {0.2, y / 3, 1.75}, 0.028, frame);
        for (const qreal x : {0.05, 0.6}) {
            kit.rod({x, y, 0}, {0.1 + x * 0.7, y / 3, 1.75}, 0.03, frame);
        }
        kit.rod({0.08, y * 0.72, 0.8}, {0.53, y * 0.4, 1.6}, 0.016, frame);
        kit.rod({0.57, y * 0.72, 0.8}, {0.12, y * 0.4, 1.6}, 0.016, frame);
        if (y < 0) {
            put(kit.at(0.33, 0).scaled(0.62), "open", {.colour = slate});
            kit.box({0.02, 0.63}, 0.24, {0.72, 0.8}, iron);
        }
    }
    kit.box({0.03, 0.62}, 0.16, {1.75, 1.8}, iron);
    for (const qreal y : {-0.08, 0.1}) {
        const Kit hub = kit.at(0.33 + y, y, 2.15).scaled(1, 1, 1.3);
        for (int spoke = 0; spoke < 12; ++spoke) {
            const Kit part = hub.rolled(30 * spoke + (y < 0 ? -720 : 720) * eased(look.phase));
            part.front(0.075, {0.225, 0.27}, y < 0 ? darker(scarlet, 0.35) : scarlet);
            if (spoke % 2 == 0) {
                part.front(0.01, {0, 0.23}, y < 0 ? iron : cream);
            }
        }
        hub.spot(0.05, brass);
    }
    smoke(kit.at(-0.52, -0.15, 1.1), look.phase);
}

void sawmill(const Kit& kit, const Look& look)
{
    house(kit.at(-0.4, 0), {.length = 1.0,
                            .storeys = 2,
                            .wall = 0xb9824f,
                            .roof = 0x4f7d6a,
                            .door = scarlet,
                            .gabled = true});
    kit.box({0.1, 1.15}, {-0.7, -0.45}, {0, 0.7}, timber);
    roof(kit.at(0.65, -0.55, 0.7), 0.53, 0.22, 0.16, 0x4f7d6a);
    kit.box({0.12, 1.25}, {-0.3, -0.15}, {0, 0.16}, bark);
    const Kit blade = kit.at(0.55, -0.14, 0.24).scaled(1, 1, 1.3);
    for (const qreal tooth : {0, 22, 45, 67}) {
        blade.rolled(tooth + 1500 * eased(look.phase)).front(0.16, 0.16, snow);
    }
    blade.spot(0.17, 0xd5dde4);
    blade.spot(0.04, scarlet);
    kit.box({0.12, 1.25}, {-0.13, 0.04}, {0, 0.16}, timber);
    trunk(kit.at(0.98 - 0.55 * eased(look.phase), -0.04, 0.23), 0.26, 0.07);
    smoke(kit.at(-0.4, -0.55, 2.0), look.phase);
}

void gasholder(const Kit& kit, const Look& look)
{
    constexpr int columns = 10;
    constexpr Colour frame = 0xb9472f;
    const Kit middle = kit.at(0, -0.7);
    const auto framing = [&](int first) {
        for (int column = first; column < first + columns / 2; ++column) {
            const Kit side = middle.turned(360.0 * column / columns + 18).at(0.7, 0);
            side.box(0.022, 0.228, {1.32, 1.37}, frame);
            side.box(0.012, 0.228, {0.72, 0.75}, frame);
            side.at(0, 0.228).post(0.028, 0.028, {0, 1.42}, frame, 5);
        }
    };
    const qreal top = 0.7 + 0.6 * eased(look.phase);
    framing(columns / 2);
    middle.post(0.67, 0.67, {0, 0.36}, 0x5d8f8a, 20);
    middle.post(0.63, 0.63, {0.36, top}, 0x86b8ae, 20);
    middle.post(0.63, 0.4, {top, top + 0.1}, 0x9ccabd, 20);
    middle.post(0.4, 0.05, {top + 0.1, top + 0.15}, 0x9ccabd, 20);
    framing(0);
    birds(middle.at(0, 0, 1.2), look.phase);
}

void creamery(const Kit& kit, const Look& look)
{
    const Kit silo = kit.at(0.85, -0.35);
    silo.post(0.27, 0.27, {0, 0.95}, 0xdfe6ea, 14);
    silo.post(0.275, 0.275, {0.95, 1.07}, navy, 14);
    silo.post(0.27, 0.27, {1.07, 1.3}, 0xdfe6ea, 14);
    silo.post(0.3, 0.03, {1.3, 1.58}, tile, 14);
    shell(kit.at(-0.1, 0), {.length = 1.3,
                            .depth = 0.8,
                            .storeys = 2,
                            .wall = snow,
                            .roof = tile,
                            .gabled = true,
                            .hasChimney = false});
    for (const qreal x : {-0.5, -0.1, 0.3}) {
        window(kit.at(x, 0, 0.72));
    }
    kit.at(-0.1, 0).front(0.28, {0, 0.56}, soot);
    for (const qreal side : {-1, 1}) {
        const Kit half = kit.at(side * (0.14 + 0.27 * std::min(1.0, 3 * look.phase)) - 0.1, 0);
        half.front(0.137, {0, 0.56}, navy);
        half.at(0, 0, 0.28).rolled(side * 64).front(0.28, 0.012, snow);
    }
    if (look.phase > 0.3) {
        put(kit.at(-0.1, 0.05 + 0.25 * look.phase)
                .turned(70)
                .scaled(std::min(1.0, 1.6 * look.phase)),
            "cow");
    }
    churn(kit.at(0.68, 0.08));
    churn(kit.at(0.84, 0.11));
    birds(kit.at(0, -0.3, 1.5), look.phase);
}

void steamer(const Kit& kit, const Look& look)
{
    const std::vector<QPointF> hull{{-0.95, -0.16}, {-0.75, -0.27}, {0.45, -0.27},
                                    {0.8, -0.16},   {1.05, 0},      {0.8, 0.16},
                                    {0.45, 0.27},   {-0.75, 0.27},  {-0.95, 0.16}};
    const Kit ship = kit.at(0.9 * eased(look.phase), 0);
    ship.scaled(1.06, 1.28, 1).with(Finish::Aloft).slab(hull, {-0.01, 0}, 0xbfe6e8);
    ship.scaled(0.95).slab(hull, {0, 0.08}, scarlet, 1.02);
    ship.scaled(0.97, 0.97, 1).slab(hull, {0.076, 0.27}, 0x2b4a73, 1.06);
    ship.scaled(1.03, 1.03, 1).slab(hull, {0.27, 0.31}, snow);
    ship.scaled(0.96, 0.86, 1).slab(hull, {0.31, 0.312}, deal);
    ship.box({-0.7, 0.05}, 0.17, {0.312, 0.55}, snow);
    for (const qreal x : spread({-0.68, 0.03}, 4)) {
        ship.at(x, 0.17, 0.43).with(Finish::Window).spot(0.045, pane);
    }
    ship.box({-0.2, 0.05}, 0.15, {0.55, 0.74}, snow);
    ship.at(0, 0.15).with(Finish::Window).front({-0.17, 0.02}, {0.6, 0.7}, pane);
    ship.box({-0.23, 0.08}, 0.17, {0.74, 0.77}, scarlet);
    ship.at(-0.45, 0).post(0.095, 0.09, {0.55, 0.88}, brass);
    ship.at(-0.45, 0).post(0.09, 0.09, {0.88, 0.98}, soot);
    crate(ship.at(0.27, 0, 0.312), 0.2);
    barrel(ship.at(0.5, 0.04, 0.312));
    flagpole(ship.at(0.72, 0, 0.312), 0.7, look.phase);
    smoke(ship.at(-0.45, 0, 1.0).scaled(-1, 1, 1), look.phase);
    birds(kit.at(0, 0, 0.6), look.phase);
}

void lodge(const Kit& kit, const Look& look)
{
    house(kit, {.length = 1.5,
                .depth = 0.8,
                .storeys = 2,
                .wall = 0xb4523c,
                .roof = snow,
                .gabled = true});
    kit.box(0.7, {0, 0.12}, {0.54, 0.58}, deal);
    fence(kit.at(0, 0.1, 0.58).scaled(1, 1, 0.7), 0.68, deal);
    flagpole(kit.at(-1.0, 0), 1.5, look.phase);
    put(kit.at(1.05, 0, 0.25 * std::abs(std::sin(3 * M_PI * look.phase))), "snowman");
    smoke(kit.at(0, -0.62, 2.3), look.phase);
}

// Its phase raises the arm.
void semaphore(const Kit& kit, const Look& look)
{
    kit.box(0.06, 0.06, {0, 0.06}, stone);
    kit.box(0.028, 0.028, {0.06, 0.3}, iron);
    kit.box(0.025, 0.025, {0.3, 1.15}, snow);
    kit.post(0.05, 0.005, {1.15, 1.27}, scarlet, 4);
    const Kit arm = kit.at(0, 0.03, 0.95).scaled(1, 1, 1.4).rolled(-48 * look.phase);
    arm.box({0, 0.42}, 0.004, 0.06, scarlet);
    arm.at(0, 0.004).front({0.28, 0.34}, 0.06, snow);
    kit.at(0, 0.09, 0.97).ball(0.075, iron);
    kit.at(0, 0.1, 0.98).with(Finish::Flame).ball(0.048, look.phase > 0.5 ? 0x4be38a : 0xff5a45);
}

} // namespace

Shelf landmarks()
{
    return {{"signal-box", signalBox}, {"windmill", windmill}, {"town-hall", townHall},
            {"headframe", headframe},  {"sawmill", sawmill},   {"gasholder", gasholder},
            {"creamery", creamery},    {"steamer", steamer},   {"lodge", lodge},
            {"semaphore", semaphore}};
}

} // namespace solids
