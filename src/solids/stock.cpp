#include "solids/parts.h"

#include <QtMath>

// Wagons and engines. Each runs along x, and its phase is the turn of its wheels.
namespace solids {
namespace {

constexpr qreal halfWidth = 0.27;
constexpr qreal floorHeight = 0.23;

template <typename Make>
void onBothSides(const Kit& kit, qreal y, Make make)
{
    make(kit.at(0, y));
    make(kit.scaled(1, -1, 1).at(0, y));
}

void underframe(const Kit& kit, qreal half, qreal phase)
{
    onBothSides(kit, halfWidth - 0.005, [&](const Kit& side) {
        for (const qreal x : {0.19 - half, half - 0.19}) {
            wheel(side.at(x, 0, 0.115), 0.115, 0x6d7280, 90 * phase);
        }
    });
    kit.box(half + 0.015, halfWidth - 0.05, {0.12, floorHeight}, soot);
    for (const qreal end : {-1, 1}) {
        for (const qreal y : {-0.16, 0.16}) {
            kit.at(end * (half + 0.0425), y, 0.19).box(0.0275, 0.04, 0.035, steel);
        }
    }
}

// Iron straps, or slats, up both sides.
void straps(const Kit& kit, qreal half, qreal top, int count, Colour colour)
{
    onBothSides(kit, halfWidth, [&](const Kit& side) {
        for (const qreal x : spread(half, count)) {
            side.at(x, 0).front(0.014, {floorHeight, top}, colour);
        }
    });
}

void openBody(const Kit& kit, qreal half, qreal top, Colour colour)
{
    kit.box(half, halfWidth, {floorHeight, top}, colour);
    straps(kit, half * 1.2, top, qRound(half * 9), darker(colour, 0.16));
    kit.at(0, 0, top).top(half - 0.065, halfWidth - 0.07, darker(colour, 0.3));
}

void highBody(const Kit& kit, Colour colour)
{
    openBody(kit, 0.43, 0.53, colour);
}

void lowBody(const Kit& kit, Colour colour)
{
    openBody(kit, 0.43, 0.46, colour);
}

void hopperBody(const Kit& kit, Colour colour)
{
    kit.slab({{-0.33, -0.21}, {0.33, -0.21}, {0.33, 0.21}, {-0.33, 0.21}}, {floorHeight, 0.42},
             colour, 1.29);
    kit.box(0.43, halfWidth, {0.42, 0.56}, colour);
    kit.at(0, 0, 0.56).top(0.365, 0.2, darker(colour, 0.3));
}

void cradle(const Kit& kit, qreal half, Colour colour)
{
    kit.box(half, halfWidth, {floorHeight, 0.42}, colour);
    straps(kit, half, 0.42, qRound(half * 7), darker(colour, 0.16));
    for (const qreal end : {-1, 1}) {
        kit.at(end * (half - 0.05), 0).box(0.05, halfWidth, {0.42, 0.6}, colour);
    }
}

void shortCradle(const Kit& kit, Colour colour)
{
    cradle(kit, 0.43, colour);
}

void longCradle(const Kit& kit, Colour colour)
{
    cradle(kit, 0.93, colour);
}

void roofed(const Kit& kit, Colour colour)
{
    kit.box(0.43, halfWidth, {floorHeight, 0.58}, colour);
    kit.prism(0.44, arch(halfWidth + 0.005, 0.58, 0.595, 0.075), lighter(colour, 0.1));
}

void vanBody(const Kit& kit, Colour colour)
{
    roofed(kit, colour);
    straps(kit, 0.62, 0.58, 4, darker(colour, 0.2));
    onBothSides(kit, halfWidth, [&](const Kit& side) {
        side.front(0.14, {floorHeight + 0.02, 0.56}, darker(colour, 0.12));
    });
    for (const qreal x : {-0.3, 0.3}) {
        kit.at(x, 0).post(0.045, 0.03, {0.67, 0.71}, lighter(colour, 0.45), 6);
    }
}

void cattleBody(const Kit& kit, Colour colour)
{
    roofed(kit, colour);
    onBothSides(kit, halfWidth, [](const Kit& side) {
        for (const qreal x : spread(0.41, 5)) {
            side.at(x, 0).front(0.055, {0.42, 0.54}, soot);
        }
    });
    kit.box(0.4, 0.07, {0.67, 0.71}, darker(colour, 0.2));
}

void sheetedBody(const Kit& kit, Colour colour)
{
    kit.box(0.43, halfWidth, {floorHeight, 0.42}, darker(colour, 0.2));
    for (const Span part : {Span(-0.43, -0.27), {-0.25, 0.25}, {0.27, 0.43}}) {
        kit.prism(part, {{-0.28, 0.42}, {0.28, 0.42}, {0.2, 0.56}, {0, 0.65}, {-0.2, 0.56}},
                  colour);
    }
}

void tankBody(const Kit& kit, Colour colour)
{
    const Kit axis = kit.at(0, 0, floorHeight + 0.23);
    kit.box(0.43, halfWidth - 0.02, {floorHeight, floorHeight + 0.04}, iron);
    for (const Span part : {Span(-0.43, -0.32), {-0.28, 0.28}, {0.32, 0.43}}) {
        axis.tube(part, 0.25, colour, 16);
    }
    for (const qreal x : {-0.3, 0.3}) {
        axis.at(x, 0).tube(0.02, 0.25, cream, 16);
    }
    axis.post(0.09, 0.08, {0.22, 0.32}, darker(colour, 0.15), 10);
}

template <typename Make>
void inRows(const Kit& kit, qreal height, Make make)
{
    for (const qreal x : {-0.27, 0.27}) {
        for (const qreal y : {-0.095, 0.095}) {
            make(kit.at(x, y, height));
        }
    }
}

void coalLoad(const Kit& kit)
{
    heap(kit.at(0, 0, 0.53), 0.33, 0.14, 0.065, soot);
}

void cokeLoad(const Kit& kit)
{
    heap(kit.at(0, 0, 0.56), 0.33, 0.14, 0.065, 0x6b6c7a);
}

void stoneLoad(const Kit& kit)
{
    heap(kit.at(0, 0, 0.56), 0.33, 0.15, 0.08, stone);
}

void crateLoad(const Kit& kit)
{
    crate(kit.at(-0.24, -0.03, 0.46).turned(8), 0.22);
    crate(kit.at(0.25, 0.02, 0.46).turned(-10), 0.2);
}

void barrelLoad(const Kit& kit)
{
    inRows(kit, 0.46, [](const Kit& place) { barrel(place.scaled(1, 1, 0.8)); });
}

void churnLoad(const Kit& kit)
{
    inRows(kit, 0.46, [](const Kit& place) { churn(place.scaled(1.15, 1.15, 0.9)); });
}

void sackLoad(const Kit& kit)
{
    inRows(kit, 0.475, sack);
}

void hayLoad(const Kit& kit)
{
    for (const qreal x : {-0.25, 0.25}) {
        kit.at(x, 0, 0.57).disc(0.11, 0.16, straw, 10);
    }
}

void cowLoad(const Kit& kit)
{
    put(kit.at(0, 0, floorHeight), "cow");
}

void logLoad(const Kit& kit)
{
    for (const QPointF at : {QPointF(-0.075, 0.49), {0.075, 0.49}, {0, 0.6}}) {
        trunk(kit.at(0, at.x(), at.y()), 0.32, 0.07);
    }
}

void pipeLoad(const Kit& kit)
{
    for (const qreal y : {-0.085, 0.085}) {
        kit.at(0, y, 0.5).tube({-0.32, 0.24}, 0.07, steel, 8);
        kit.at(0, y, 0.505).tube({0.24, 0.32}, 0.084, darker(steel), 8);
    }
}

void plankLoad(const Kit& kit)
{
    for (const qreal y : spread(0.15, 3)) {
        kit.at(y * 0.3, y).box(0.76, 0.043, {0.42, 0.55 - std::abs(y) * 0.4}, deal);
    }
}

void girderLoad(const Kit& kit)
{
    for (const qreal y : {-0.08, 0.08}) {
        kit.at(0, y).box(0.8, 0.015, {0.42, 0.53}, darker(steel));
        kit.at(0, y).box(0.8, 0.055, {0.53, 0.55}, steel);
    }
}

enum class Load : quint8 { InSight, Inside };

template <auto Body, auto Cargo, Load Where = Load::InSight, int Bays = 1>
void wagon(const Kit& kit, const Look& look)
{
    if (look.variant != LoadAlone) {
        underframe(kit, Bays / 2.0 - 0.07, look.phase);
        Body(kit, look.colour);
    }
    if (look.variant == LoadAlone || (look.variant == Laden && Where == Load::InSight)) {
        Cargo(kit);
    }
}

// Its chimney is at the end of negative x. Its variant is the stop at which it is earned.
void engine(const Kit& kit, const Look& look)
{
    const Colour livery =
        oneOf<Colour>(look.variant, {0x27945a, 0xcf3a2c, 0x7b3f86, 0x41434f, 0x8d5130, 0xf2a124,
                                     0xf0e2bd, 0x1c8fbd, snow});
    const Colour lining = look.variant == 5 || look.variant == 6 ? darker(scarlet) : brass;
    const qreal crank = 2 * M_PI * look.phase;
    onBothSides(kit, halfWidth, [&](const Kit& side) {
        for (const qreal x : {-0.3, 0.0, 0.3}) {
            wheel(side.at(x, 0, 0.135), 0.135, scarlet, 360 * look.phase);
        }
        side.at(0.065 * std::cos(crank), 0, 0.125 - 0.065 * std::sin(crank))
            .front(0.33, 0.018, snow);
    });
    kit.box(0.55, halfWidth - 0.045, {0.12, 0.27}, soot);
    kit.box(0.55, halfWidth, {0.27, 0.3}, iron);
    for (const qreal end : {-1, 1}) {
        kit.at(end * 0.565, 0).box(0.015, halfWidth, {0.14, 0.3}, scarlet);
    }

    const Kit boiler = kit.at(0, 0, 0.49);
    boiler.tube({-0.52, -0.35}, 0.185, soot);
    for (const qreal x : {-0.35, -0.11}) {
        boiler.tube({x, x + 0.025}, 0.195, lining);
        boiler.tube({x + 0.025, x + 0.24}, 0.19, livery);
    }
    if (look.variant % 3 == 1) {
        kit.prism({-0.3, 0.13}, arch(0.245, 0.44, 0.56, 0.14), livery);
    } else if (look.variant % 3 == 2) {
        onBothSides(kit, 0.195, [&](const Kit& side) {
            side.box({-0.25, 0.13}, {0, 0.07}, {0.3, 0.55}, livery);
        });
    }
    kit.at(-0.43, 0).post(0.052, look.variant % 2 == 0 ? 0.07 : 0.095, {0.66, 0.97}, soot, 10);
    kit.at(-0.43, 0).post(0.08, 0.08, {0.97, 1.02}, lining, 10);
    kit.at(-0.43, 0).post(0.05, 0.05, {1.02, 1.022}, soot, 10);
    kit.at(-0.13, 0).post(0.085, 0.07, {0.66, 0.76}, brass, 10);
    kit.at(-0.13, 0).post(0.07, 0.03, {0.76, 0.8}, brass, 10);
    kit.at(-0.555, 0, 0.36).with(Finish::Lamp).ball(0.034, cream);

    kit.box({0.13, 0.46}, halfWidth - 0.01, {0.3, 0.76}, livery);
    kit.box({0.46, 0.55}, halfWidth - 0.01, {0.3, 0.52}, livery);
    onBothSides(kit, halfWidth - 0.01, [&](const Kit& side) {
        side.with(Finish::Window).front({0.2, 0.39}, {0.54, 0.7}, 0xcfe6ee);
        side.front({0.16, 0.43}, {0.42, 0.445}, lining);
    });
    for (const qreal x : {0.13, 0.46}) {
        for (const qreal y : {-0.15, 0.15}) {
            kit.at(x, y, 0.68).turned(90).with(Finish::Window).spot(0.05, 0xcfe6ee);
        }
    }
    kit.prism({0.1, 0.49}, arch(halfWidth, 0.76, 0.775, 0.06), 0x56617a);
    kit.box({0.23, 0.36}, 0.07, {0.835, 0.86}, steel);
}

// It faces negative x.
void bufferStop(const Kit& kit, const Look& /*look*/)
{
    for (const qreal y : {-0.2, 0.2}) {
        kit.at(0, y).turned(90).prism(0.035, {{-0.24, 0}, {-0.1, 0}, {-0.1, 0.22}}, bark);
    }
    for (const Span part : {Span(-0.29, -0.07), {0.07, 0.29}}) {
        kit.box({0.01, 0.1}, part, {0.13, 0.27}, scarlet);
    }
    kit.box({0.01, 0.1}, 0.07, {0.13, 0.27}, snow);
}

} // namespace

Shelf stock()
{
    return {{"open", wagon<highBody, coalLoad>},
            {"coke", wagon<hopperBody, cokeLoad>},
            {"stone", wagon<hopperBody, stoneLoad>},
            {"crates", wagon<lowBody, crateLoad>},
            {"barrels", wagon<lowBody, barrelLoad>},
            {"churns", wagon<lowBody, churnLoad>},
            {"sacks", wagon<lowBody, sackLoad>},
            {"hay", wagon<lowBody, hayLoad>},
            {"logs", wagon<shortCradle, logLoad>},
            {"pipes", wagon<shortCradle, pipeLoad>},
            {"planks", wagon<longCradle, plankLoad, Load::InSight, 2>},
            {"girders", wagon<longCradle, girderLoad, Load::InSight, 2>},
            {"van", wagon<vanBody, crateLoad, Load::Inside>},
            {"cattle", wagon<cattleBody, cowLoad, Load::Inside>},
            {"sheet", wagon<sheetedBody, sackLoad, Load::Inside>},
            {"tanker", wagon<tankBody, barrelLoad, Load::Inside>},
            {"engine", engine},
            {"buffer-stop", bufferStop}};
}

} // namespace solids
