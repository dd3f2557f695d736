#include "solids/parts.h"

#include <QtMath>

namespace solids {

void roof(const Kit& kit, qreal half, qreal reach, qreal height, Colour colour)
{
    constexpr int courses = 5;
    constexpr qreal thickness = 0.05;
    for (const qreal side : {-reach, reach}) {
        kit.prism(half, {{0, height}, {side, 0}, {side, thickness}, {0, height + thickness}},
                  colour);
        for (int course = 1; course <= courses; ++course) {
            const qreal low = static_cast<qreal>(course) / courses;
            const qreal high = low - 0.035;
            kit.panel({{-half, side * high, height * (1 - high) + thickness},
                       {half, side * high, height * (1 - high) + thickness},
                       {half, side * low, height * (1 - low) + thickness},
                       {-half, side * low, height * (1 - low) + thickness}},
                      darker(colour, course == courses ? 0.2 : 0.1));
        }
    }
    kit.box(half, 0.025, {height + 0.02, height + 0.075}, lighter(colour, 0.14));
}

void shell(const Kit& kit, const House& plan)
{
    const qreal height = plan.height();
    kit.box(plan.length / 2, {-plan.depth, 0}, {0, height}, plan.wall);
    kit.front(plan.length / 2, {0, 0.08}, darker(plan.wall, 0.22));
    kit.front(plan.length / 2, {height - (plan.gabled ? 0.02 : 0.13), height},
              darker(plan.wall, 0.2));

    const qreal half = (plan.gabled ? plan.depth : plan.length) / 2;
    const qreal reach = (plan.gabled ? plan.length : plan.depth) / 2;
    const qreal ridge = reach * (plan.gabled ? 1.15 : 0.85);
    const Kit loft = kit.at(0, -plan.depth / 2, height).turned(plan.gabled ? 90 : 0);
    loft.prism(half, {{-reach, 0}, {reach, 0}, {0, ridge}}, plan.wall);
    if (plan.gabled) {
        loft.turned(-90).at(0, half - 0.002, ridge * 0.3).spot(0.07, cream);
        loft.turned(-90).at(0, half - 0.002, ridge * 0.3).with(Finish::Window).spot(0.05, pane);
    }
    roof(loft.at(0, 0, -0.04), half + 0.04, reach + 0.05, ridge + 0.04, plan.roof);
    if (plan.hasChimney) {
        const Kit stack = loft.at(-half * 0.55, 0, ridge);
        stack.box(0.07, 0.06, {-0.03, 0.2}, brick);
        stack.box(0.085, 0.075, {0.2, 0.24}, stone);
        stack.post(0.035, 0.03, {0.24, 0.33}, tile, 6);
    }
}

void house(const Kit& kit, const House& plan)
{
    shell(kit, plan);
    const int bays = std::max(2, qRound(plan.length / 0.38));
    for (int storey = 0; storey < plan.storeys; ++storey) {
        int bay = 0;
        for (const qreal x : spread(plan.length / 2 - 0.03, bays)) {
            if (storey == 0 && bay % 3 == 1) {
                door(kit.at(x, 0), plan.door);
            } else {
                window(kit.at(x, 0, 0.2 + 0.48 * storey), (bay + 2 * storey) % 4 != 3);
            }
            ++bay;
        }
    }
}

void window(const Kit& kit, bool isLit, qreal half)
{
    kit.front(half + 0.02, {-0.035, 0.26}, snow);
    kit.with(isLit ? Finish::Window : Finish::Matt).front(half, {0.01, 0.235}, pane);
    kit.front(0.007, {0.01, 0.235}, snow);
    kit.front(half, {0.115, 0.135}, snow);
}

void door(const Kit& kit, Colour colour, qreal half, qreal height)
{
    kit.front(half + 0.02, {0, height + 0.035}, snow);
    kit.front(half, {0, height}, colour);
    kit.box(half + 0.04, {0, 0.06}, {0, 0.03}, stone);
}

void awning(const Kit& kit, qreal half, qreal reach, Colour colour)
{
    const int stripes = 2 * qRound(half / 0.11) + 1;
    bool isColoured = true;
    for (const qreal x : spread(half, stripes)) {
        kit.at(x, 0).prism(half / stripes, {{0, 0.14}, {reach, 0.03}, {reach, -0.04}, {0, 0.1}},
                           isColoured ? colour : snow);
        isColoured = !isColoured;
    }
}

void crate(const Kit& kit, qreal size, Colour colour)
{
    const qreal inner = size * 0.36;
    kit.box(size / 2, size / 2, {0, size}, colour);
    kit.at(0, 0, size).top(inner, inner, darker(colour, 0.13));
    kit.at(0, 0, size).turned(45).top(inner * 1.4, size * 0.06, colour);
    kit.at(0, size / 2, size / 2).front(inner, inner, darker(colour, 0.16));
}

void barrel(const Kit& kit, Colour colour)
{
    kit.post(0.068, 0.085, {0, 0.08}, colour, 10);
    kit.post(0.085, 0.085, {0.08, 0.105}, iron, 10);
    kit.post(0.085, 0.07, {0.105, 0.21}, colour, 10);
    kit.post(0.054, 0.054, {0.21, 0.212}, lighter(colour, 0.3), 10);
}

void churn(const Kit& kit)
{
    kit.post(0.062, 0.058, {0, 0.16}, 0xd5dde4, 8);
    kit.post(0.058, 0.034, {0.16, 0.22}, 0xd5dde4, 8);
    kit.post(0.042, 0.042, {0.22, 0.25}, steel, 8);
}

void sack(const Kit& kit)
{
    kit.at(0, 0, 0.07).ball(0.085, 0xe9d7ae);
    kit.post(0.018, 0.035, {0.14, 0.21}, 0xd2b98a, 6);
}

void trunk(const Kit& kit, qreal half, qreal radius)
{
    kit.tube({-half, 0.02 - half}, radius, deal, 8);
    kit.tube(half - 0.02, radius, timber, 8);
    kit.tube({half - 0.02, half}, radius, deal, 8);
}

void heap(const Kit& kit, qreal halfLength, qreal halfDepth, qreal lump, Colour colour)
{
    int count = 0;
    for (const qreal y : spread(halfDepth, std::max(1, qRound(halfDepth / lump)))) {
        for (const qreal x : spread(halfLength, std::max(1, qRound(halfLength / lump)))) {
            const qreal height = 1 - std::max(std::abs(x) / halfLength, std::abs(y) / halfDepth);
            kit.at(x + lump * 0.35 * (count * 5 % 3 - 1), y + lump * 0.15 * (count * 7 % 5 - 2))
                .turned(count * 47)
                .post(lump * 1.3, lump * 0.6, {0, lump * (0.8 + 1.6 * height)},
                      lighter(colour, count % 3 * 0.05), 5);
            ++count;
        }
    }
}

void fence(const Kit& kit, Span x, Colour colour)
{
    for (const qreal height : {0.08, 0.17}) {
        kit.box(x, {-0.015, 0}, {height, height + 0.035}, colour);
    }
    const int panels = std::max(1, qRound((x.to - x.from) / 0.3));
    for (int i = 0; i <= panels; ++i) {
        kit.at(std::lerp(x.from, x.to, static_cast<qreal>(i) / panels), 0)
            .box(0.017, {0, 0.03}, {0, 0.25}, colour);
    }
}

void person(const Kit& kit, Colour coat, Colour hat)
{
    kit.box(0.036, 0.02, {0, 0.12}, iron);
    kit.post(0.062, 0.045, {0.12, 0.29}, coat, 8);
    kit.at(0, 0, 0.35).ball(0.046, skin);
    kit.at(0, -0.01).post(0.046, 0.034, {0.385, 0.42}, hat, 8);
}

void wheel(const Kit& kit, qreal radius, Colour colour, qreal degrees)
{
    kit.disc(radius, {-0.04, 0}, soot, 12);
    kit.spot(radius * 0.8, colour);
    for (const qreal spoke : {0, 90}) {
        kit.rolled(degrees + spoke).front(radius * 0.76, radius * 0.11, lighter(colour, 0.55));
    }
}

void smoke(const Kit& kit, qreal phase)
{
    for (int puff = 0; puff < 7; ++puff) {
        const qreal age = phase * 2.2 - puff * 0.2;
        if (age > 0 && age < 1) {
            kit.at(0.5 * age * age, 0, 1.1 * age)
                .with(Finish::Steam)
                .ball(0.16 * std::sin(M_PI * std::sqrt(age)) + 0.08 * age * (1 - age), snow);
        }
    }
}

void birds(const Kit& kit, qreal phase)
{
    for (int bird = 0; bird < 7 && phase > 0 && phase < 1; ++bird) {
        const qreal way = 0.9 * bird + 2.2 * phase;
        const qreal flap = 0.09 * std::sin(38 * phase + 2 * bird);
        const Kit body = kit.at(1.3 * phase * std::cos(way), 0.7 * phase * std::sin(way), phase)
                             .scaled(std::min(1.0, 5 * std::min(phase, 1 - phase)))
                             .with(Finish::Aloft);
        for (const qreal side : {-0.13, 0.13}) {
            body.panel({{0, -0.04, 0}, {side, 0, 0.05 + flap}, {0, 0.04, 0}}, snow);
        }
    }
}

void flagpole(const Kit& kit, qreal height, qreal phase)
{
    kit.box(0.012, 0.012, {0, height}, snow);
    kit.at(0, 0, height + 0.02).ball(0.024, brass);
    const qreal flown = std::min(1.0, 2.5 * phase);
    const qreal flutter = 0.04 * std::sin(10 * M_PI * phase);
    kit.at(0.012, 0.013, height * (0.3 + 0.7 * flown))
        .panel({{0, 0, 0}, {0.06 + 0.28 * flown, 0, flutter - 0.2 + 0.09 * flown}, {0, 0, -0.24}},
               scarlet);
}

} // namespace solids
