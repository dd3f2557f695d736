#include "solids/parts.h"

// Buildings that line a road. Each has its front at y = 0.
namespace solids {
namespace {

Colour pastel(int variant)
{
    return oneOf<Colour>(variant, {0xf7d98a, 0xf2a78f, 0xa9d6dc, cream, 0xcdb9de, 0xbfdca4});
}

Colour paint(int variant)
{
    return oneOf(variant, {railwayGreen, navy, scarlet, bark});
}

void cottage(const Kit& kit, const Look& look)
{
    house(kit, {.length = 1.15,
                .wall = oneOf<Colour>(look.variant, {cream, 0xf6dfc0, 0xf3cdbd}),
                .roof = oneOf<Colour>(look.variant / 2, {0xd8b262, tile, slate}),
                .door = paint(look.variant)});
    for (const qreal x : {-0.37, 0.37}) {
        put(kit.at(x, 0.08).scaled(0.55), "flowers", look);
    }
}

void townhouse(const Kit& kit, const Look& look)
{
    house(kit, {.length = 0.72,
                .storeys = look.variant % 3 == 1 ? 1 : 2,
                .wall = pastel(look.variant),
                .roof = oneOf(look.variant, {tile, slate}),
                .door = paint(look.variant),
                .gabled = true});
}

void shop(const Kit& kit, const Look& look)
{
    shell(kit, {.length = 1.1,
                .storeys = 2,
                .wall = pastel(look.variant + 3),
                .roof = oneOf(look.variant, {slate, tile})});
    kit.front(0.52, {0, 0.5}, paint(look.variant));
    kit.with(Finish::Window).front({-0.46, 0.16}, {0.08, 0.42}, lighter(pane, 0.3));
    door(kit.at(0.34, 0), paint(look.variant));
    awning(kit.at(0, 0, 0.5), 0.53, 0.16, oneOf(look.variant, {scarlet, railwayGreen, navy}));
    for (const qreal x : spread(0.52, 3)) {
        window(kit.at(x, 0, 0.71), x < 0.2);
    }
}

void terrace(const Kit& kit, const Look& look)
{
    const House row{.length = 2.3,
                    .depth = 0.62,
                    .storeys = 1 + look.variant % 2,
                    .wall = brick,
                    .roof = slate};
    shell(kit, row);
    int home = look.variant;
    for (const qreal x : spread(1.13, 3)) {
        door(kit.at(x + 0.18, 0), paint(home++));
        window(kit.at(x - 0.16, 0, 0.2));
        if (row.storeys > 1) {
            window(kit.at(x - 0.16, 0, 0.68), home % 2 == 0);
            window(kit.at(x + 0.18, 0, 0.68));
        }
    }
    kit.at(0.45, -0.31, row.height() + 0.24).box(0.11, 0.06, {0, 0.24}, brick);
}

void warehouse(const Kit& kit, const Look& look)
{
    const Colour doors = paint(look.variant);
    shell(kit, {.length = 2.1,
                .storeys = 2,
                .wall = oneOf<Colour>(look.variant, {brick, 0xe3c79a}),
                .roof = oneOf(look.variant, {slate, tile}),
                .hasChimney = false});
    for (const qreal x : {-0.82, -0.48, 0.48, 0.82}) {
        window(kit.at(x, 0, 0.2), x > 0);
        window(kit.at(x, 0, 0.68), x < 0.6);
    }
    door(kit, doors, 0.2, 0.45);
    kit.front(0.13, {0.6, 0.98}, doors);
    kit.at(0, 0, 1.02).box(0.025, {0, 0.26}, 0.025, bark);
}

void barn(const Kit& kit, const Look& look)
{
    const Colour boards = oneOf<Colour>(look.variant, {0xbf4a38, timber});
    shell(kit, {.length = 1.15,
                .depth = 0.8,
                .wall = boards,
                .roof = slate,
                .gabled = true,
                .hasChimney = false});
    door(kit, darker(boards, 0.25), 0.25, 0.48);
    for (const qreal lean : {-44, 44}) {
        kit.at(0, 0, 0.24).rolled(lean).front(0.33, 0.014, snow);
    }
}

void chalet(const Kit& kit, const Look& look)
{
    house(kit, {.length = 1.1,
                .storeys = 1 + look.variant % 2,
                .wall = oneOf<Colour>(look.variant, {timber, 0xc08a54, 0xb4523c}),
                .roof = snow,
                .door = paint(look.variant + 1),
                .gabled = true});
}

void church(const Kit& kit, const Look& /*look*/)
{
    shell(kit.at(0.3, -0.05),
          {.length = 1.2, .wall = 0xe4d8bd, .roof = slate, .hasChimney = false});
    for (const qreal x : spread({-0.25, 0.85}, 3)) {
        window(kit.at(x, -0.05, 0.18), true, 0.05);
    }
    const Kit tower = kit.at(-0.6, 0);
    tower.box(0.26, {-0.52, 0}, {0, 1.15}, 0xece1c8);
    door(tower, bark);
    tower.at(0, 0, 0.86).spot(0.11, navy);
    tower.at(0, 0, 0.86).spot(0.08, cream);
    tower.at(0, -0.26).post(0.41, 0.01, {1.15, 2.4}, slate, 4);
}

void works(const Kit& kit, const Look& look)
{
    kit.box(1.0, {-0.7, 0}, {0, 0.72}, darker(brick, 0.08));
    for (const qreal x : spread(1.0, 4)) {
        const Kit bay = kit.at(x, 0);
        bay.at(0, -0.35, 0.72).turned(90).prism(0.35, {{-0.25, 0}, {0.25, 0}, {-0.25, 0.3}}, slate);
        window(bay.at(0, 0, 0.2).scaled(1, 1, 1.5), (qRound(x * 4) + look.variant) % 3 != 0, 0.14);
    }
    const Kit stack = kit.at(1.2, -0.25);
    stack.box(0.18, 0.18, {0, 0.4}, brick);
    stack.post(0.14, 0.095, {0.4, 1.75}, brick, 10);
    stack.post(0.12, 0.12, {1.75, 1.83}, cream, 10);
    stack.post(0.08, 0.08, {1.83, 1.832}, soot, 10);
}

void halt(const Kit& kit, const Look& /*look*/)
{
    kit.box(1.05, {-0.9, 0}, {0, 0.1}, stone);
    house(kit.at(-0.2, -0.3, 0.1), {.length = 1.5, .depth = 0.6, .wall = brick, .roof = slate});
    put(kit.at(0.8, -0.4, 0.1), "bench");
    person(kit.at(0.62, -0.1, 0.1), navy, navy);
}

void hut(const Kit& kit, const Look& look)
{
    shell(kit.scaled(0.8), {.length = 0.8,
                            .depth = 0.55,
                            .wall = oneOf(look.variant, {timber, brick}),
                            .roof = slate});
    door(kit.scaled(0.8).at(-0.18, 0), railwayGreen);
    window(kit.scaled(0.8).at(0.17, 0, 0.18));
    barrel(kit.at(0.44, -0.06));
}

} // namespace

Shelf houses()
{
    return {{"cottage", cottage},
            {"townhouse", townhouse},
            {"shop", shop},
            {"terrace", terrace},
            {"warehouse", warehouse},
            {"barn", barn},
            {"chalet", chalet},
            {"church", church},
            {"works", works},
            {"halt", halt},
            {"hut", hut}};
}

} // namespace solids
