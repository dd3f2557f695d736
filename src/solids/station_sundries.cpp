#include "solids/parts.h"

#include <QtMath>

// What stands on the station's platform or flies over it. Each is 1 wide, as its place on the
// station's plan is.
namespace solids {
namespace {

void lamp(const Kit& kit, const Look& look)
{
    put(kit.at(0, -0.08).scaled(2.3, 2.3, 3.2), "street-lamp", look);
}

void lampLit(const Kit& kit, const Look& /*look*/)
{
    kit.at(0, -0.08).scaled(2.3, 2.3, 3.2).at(0, 0, 0.86).with(Finish::Flame).ball(0.06, lamplight);
}

void tub(const Kit& kit, const Look& /*look*/)
{
    const Kit pot = kit.at(0, -0.3);
    pot.post(0.27, 0.35, {0, 0.45}, timber);
    pot.post(0.29, 0.29, {0.45, 0.452}, bark);
}

void tubFlowers(const Kit& kit, const Look& look)
{
    put(kit.at(0, -0.28, 0.46).scaled(1.6), "flowers", look);
}

void stationBench(const Kit& kit, const Look& look)
{
    put(kit.at(0, -0.12).scaled(2.15, 1.7, 2.3), "bench", look);
}

void luggage(const Kit& kit, const Look& /*look*/)
{
    kit.box({-0.45, 0.2}, {-0.3, 0}, {0, 0.42}, timber);
    for (const qreal x : {-0.32, 0.07}) {
        kit.at(x, 0).box(0.025, {-0.3, 0}, {0, 0.421}, brass);
    }
    kit.at(-0.12, -0.15, 0.421).turned(-12).box(0.22, 0.1, {0, 0.3}, navy);
    kit.at(0.35, -0.12).post(0.13, 0.13, {0, 0.3}, 0xe58aa0);
}

void barrow(const Kit& kit, const Look& /*look*/)
{
    kit.box({-0.42, 0.38}, {-0.3, -0.01}, {0.2, 0.28}, scarlet);
    kit.rod({-0.43, -0.15, 0.25}, {-0.5, -0.15, 0.85}, 0.014, scarlet);
    for (const qreal x : {-0.24, 0.0}) {
        churn(kit.at(x, -0.15, 0.28).scaled(1.75, 1.75, 2.2));
        wheel(kit.at(2 * x + 0.22, 0, 0.11), 0.11, steel, 30);
    }
    crate(kit.at(0.24, -0.15, 0.28), 0.22);
}

void grazingSheep(const Kit& kit, const Look& /*look*/)
{
    put(kit.at(-0.24, -0.06), "sheep");
    put(kit.at(0.22, -0.1), "sheep", {.variant = 1});
}

void postBox(const Kit& kit, const Look& /*look*/)
{
    const Kit box = kit.at(0, -0.4);
    box.post(0.4, 0.4, {0, 0.25}, iron);
    box.post(0.36, 0.36, {0.25, 1.7}, scarlet);
    box.post(0.43, 0.3, {1.7, 1.9}, scarlet);
    box.at(0, 0.37).front(0.2, {1.3, 1.42}, soot);
}

void passengers(const Kit& kit, const Look& /*look*/)
{
    person(kit.at(-0.2, -0.14).scaled(3.6), 0x8250b8, straw);
    person(kit.at(0.2, -0.1).scaled(2.6), brass, scarlet);
}

void platformSignal(const Kit& kit, const Look& /*look*/)
{
    kit.box(0.05, {-0.1, 0}, {0, 4.4}, snow);
    kit.at(0, 0.01, 4).rolled(-25).box({-0.1, 0.75}, {0, 0.02}, 0.14, scarlet);
    kit.at(0, 0.06, 3.55).with(Finish::Lamp).ball(0.1, 0x4be38a);
}

void paperStall(const Kit& kit, const Look& look)
{
    put(kit.at(0, -0.2).scaled(1.1), "stall", look);
}

void farWindmill(const Kit& kit, const Look& look)
{
    put(kit.at(0, -0.2).scaled(0.62), "windmill", look);
}

void roofFlag(const Kit& kit, const Look& /*look*/)
{
    flagpole(kit.scaled(1.6), 1.2, 1);
}

void bicycle(const Kit& kit, const Look& /*look*/)
{
    const Kit frame = kit.at(0, -0.05).scaled(1, 1, 1.5);
    for (const qreal x : {-0.28, 0.28}) {
        wheel(frame.at(x, 0, 0.19), 0.19, steel, 0);
    }
    const Point crank{0, 0.05, 0.19};
    const Point saddle{-0.1, 0.05, 0.5};
    const Point head{0.2, 0.05, 0.5};
    for (const auto& [from, to] : {std::pair{crank, saddle},
                                   {crank, head},
                                   {saddle, head},
                                   {saddle, {-0.28, 0.05, 0.19}},
                                   {{0.17, 0.05, 0.62}, {0.28, 0.05, 0.19}}}) {
        frame.rod(from, to, 0.018, scarlet);
    }
    frame.at(-0.1, 0.05, 0.52).box(0.07, 0.03, 0.02, bark);
}

void hens(const Kit& kit, const Look& /*look*/)
{
    for (const auto& [hen, colour] :
         {std::pair{kit.at(-0.25, -0.2), snow}, {kit.at(0.25, -0.1).turned(180), brick}}) {
        hen.rod({-0.08, 0, 0.25}, {-0.19, 0, 0.45}, 0.04, colour);
        hen.at(0, 0, 0.2).ball(0.13, colour);
        hen.at(0.12, 0, 0.55).ball(0.035, scarlet);
        hen.rod({0.15, 0, 0.42}, {0.23, 0, 0.4}, 0.015, brass);
        hen.at(0.12, 0, 0.43).ball(0.065, colour);
    }
}

void bunting(const Kit& kit, const Look& /*look*/)
{
    const auto heightAt = [](qreal x) { return 0.06 + 0.28 * x * x; };
    int flag = 0;
    for (const qreal x : spread(0.5, 22)) {
        kit.with(Finish::Aloft)
            .panel({{x - 0.023, 0, heightAt(x - 0.023)},
                    {x + 0.023, 0, heightAt(x + 0.023)},
                    {x, 0, heightAt(x) - 0.065}},
                   oneOf(flag++, {scarlet, snow, brass, pane}));
    }
}

void pet(const Kit& kit, Colour fur, Colour ears)
{
    const Kit body = kit.at(0, -0.15);
    body.rod({-0.2, 0, 0.2}, {-0.42, 0, 0.75}, 0.04, fur);
    body.at(-0.05, 0, 0.25).ball(0.25, fur);
    for (const qreal x : {0.06, 0.3}) {
        body.at(x, 0.05).post(0.08, 0.01, {0.85, 1.2}, ears, 5);
    }
    body.at(0.18, 0.06, 0.75).ball(0.19, fur);
    for (const qreal x : {0.12, 0.26}) {
        body.at(x, 0.22, 0.95).ball(0.024, soot);
    }
}

void cat(const Kit& kit, const Look& /*look*/)
{
    pet(kit, 0xee9a45, 0xee9a45);
}

void dog(const Kit& kit, const Look& /*look*/)
{
    pet(kit.scaled(-0.9, 0.9, 0.85), cream, bark);
    kit.at(-0.17, 0.1, 0.72).ball(0.045, soot);
}

void pigeons(const Kit& kit, const Look& /*look*/)
{
    for (const qreal x : {-0.3, 0.05, 0.33}) {
        const Kit bird = kit.at(x, 0).with(Finish::Aloft);
        bird.at(0, 0, 0.14).ball(0.1, steel);
        bird.at(0.07, 0.02, 0.36).ball(0.055, slate);
    }
}

void baskets(const Kit& kit, const Look& look)
{
    for (const qreal x : {-0.44, 0.44}) {
        const Kit basket = kit.at(x, 0, 0.06).with(Finish::Aloft);
        basket.post(0.02, 0.05, {0, 0.07}, bark, 8);
        put(basket.at(0, 0, 0.07).scaled(0.27), "flowers", look);
    }
}

void vane(const Kit& kit, const Look& /*look*/)
{
    const Kit mast = kit.with(Finish::Aloft);
    mast.front(0.025, {0, 1.1}, iron);
    mast.front(0.36, {1.0, 1.08}, brass);
    mast.panel({{0.28, 0, 0.8}, {0.5, 0, 1.04}, {0.28, 0, 1.28}}, brass);
    mast.panel({{-0.5, 0, 0.75}, {-0.2, 0, 1.04}, {-0.5, 0, 1.33}}, brass);
}

// He faces positive x, and his phase is that of his stride.
void walker(const Kit& kit, qreal phase, Colour coat, Colour hat)
{
    const qreal swing = 30 * std::sin(2 * M_PI * phase);
    for (const qreal side : {-1, 1}) {
        const Kit hip = kit.at(0, side * 0.075, 0.62).rolled(side * swing);
        hip.box(0.06, 0.058, {-0.55, 0}, darker(coat, 0.35));
        hip.box({-0.065, 0.12}, 0.06, {-0.62, -0.55}, soot);
        const Kit shoulder = kit.at(0, side * 0.215, 1.17).rolled(-side * swing);
        shoulder.box(0.048, 0.04, {-0.44, 0}, coat);
        shoulder.box(0.04, 0.036, {-0.54, -0.44}, skin);
    }
    kit.scaled(0.8, 1, 1).post(0.18, 0.165, {0.62, 1.2}, coat);
    for (const qreal z : {0.78, 0.92, 1.06}) {
        kit.at(0.15, 0, z).box(0.005, 0.016, 0.026, brass);
    }
    kit.post(0.11, 0.12, {1.2, 1.54}, skin);
    kit.at(0.122, 0, 1.3).box({0, 0.02}, 0.07, 0.025, snow);
    for (const qreal y : {-0.045, 0.045}) {
        kit.at(0.122, y, 1.42).box({0, 0.004}, 0.013, 0.022, soot);
    }
    kit.post(0.122, 0.122, {1.54, 1.6}, hat == coat ? scarlet : darker(hat));
    kit.box({0.122, 0.18}, 0.08, {1.54, 1.555}, soot);
    kit.post(0.125, 0.14, {1.6, 1.67}, hat);
}

void stationmaster(const Kit& kit, const Look& look)
{
    walker(kit, look.phase, navy, navy);
}

void traveller(const Kit& kit, const Look& /*look*/)
{
    walker(kit.at(-0.1, -0.15).turned(70).scaled(1.5), 0, 0xa8563f, bark);
    kit.box({0.28, 0.5}, {-0.25, 0}, {0, 0.55}, deal);
}

void musician(const Kit& kit, const Look& /*look*/)
{
    walker(kit.at(0, -0.3).turned(90).scaled(1.5), 0, scarlet, navy);
    kit.at(0, 0, 1.15).disc(0.3, 0.08, brass);
    kit.at(0, 0.08, 1.15).spot(0.25, snow);
}

void kite(const Kit& kit, const Look& /*look*/)
{
    const Kit sail = kit.at(0.15, 0, 1.15).scaled(1, 1, 1.6).rolled(25).with(Finish::Aloft);
    sail.panel({{0, 0, 0.26}, {-0.2, 0, 0.06}, {0, 0, -0.32}}, scarlet);
    sail.panel({{0, 0, 0.26}, {0.2, 0, 0.06}, {0, 0, -0.32}}, brass);
    sail.front(0.004, {-0.8, -0.32}, iron);
    for (const qreal z : {-0.45, -0.6, -0.75}) {
        sail.at(0, 0, z).rolled(z * 90).front(0.045, 0.016, navy);
    }
}

void swallows(const Kit& kit, const Look& /*look*/)
{
    for (const QPointF at : {QPointF(-0.33, 0.2), {0.02, 0.55}, {0.34, 0.28}}) {
        for (const qreal side : {-0.14, 0.14}) {
            kit.at(at.x(), 0, at.y())
                .with(Finish::Aloft)
                .panel({{0, 0, 0.02}, {side, 0, 0.15}, {0, 0, -0.07}}, navy);
        }
    }
}

void balloon(const Kit& kit, const Look& /*look*/)
{
    const Kit aloft = kit.with(Finish::Aloft);
    aloft.post(0.09, 0.11, {0.1, 0.3}, timber, 6);
    aloft.post(0.08, 0.36, {0.5, 1.1}, cream);
    aloft.at(0, 0, 1.5).ball(0.44, scarlet);
}

void biplane(const Kit& kit, const Look& /*look*/)
{
    const Kit plane = kit.at(0.3, 0, 0.2).with(Finish::Aloft);
    plane.box({0.02, 0.09}, 0.13, {-0.045, -0.035}, brass);
    plane.tube({-0.16, 0.16}, 0.032, scarlet, 8);
    plane.box({-0.17, -0.12}, 0.004, {0.032, 0.11}, brass);
    plane.box({0.03, 0.1}, 0.13, {0.08, 0.09}, brass);
    plane.front({-0.28, -0.16}, 0.003, iron);
    plane.front({-0.78, -0.28}, 0.06, snow);
    plane.front({-0.74, -0.32}, 0.012, scarlet);
}

void rainbow(const Kit& kit, const Look& /*look*/)
{
    constexpr int steps = 24;
    qreal radius = 0.47;
    for (const Colour band : {0xf2a0a0U, 0xf7c996U, 0xf8eda0U, 0xb5e2a8U, 0xa5cdf0U, 0xc7b3e8U}) {
        std::vector<Point> outline;
        for (int i = 0; i <= 2 * steps + 1; ++i) {
            const qreal angle = M_PI * std::min(i, 2 * steps + 1 - i) / steps;
            const qreal reach = i <= steps ? radius : radius - 0.015;
            outline.push_back({reach * std::cos(angle), 0, reach * std::sin(angle) / 0.6});
        }
        kit.with(Finish::Steam).panel(outline, band);
        radius -= 0.014;
    }
}

} // namespace

Shelf stationSundries()
{
    return {{"station/lamp", lamp},
            {"station/lamp-lit", lampLit},
            {"station/tub", tub},
            {"station/flowers", tubFlowers},
            {"station/bench", stationBench},
            {"station/luggage", luggage},
            {"station/trolley", barrow},
            {"station/bunting", bunting},
            {"station/sheep", grazingSheep},
            {"station/post-box", postBox},
            {"station/passengers", passengers},
            {"station/signal", platformSignal},
            {"station/paper-stall", paperStall},
            {"station/windmill", farWindmill},
            {"station/flag", roofFlag},
            {"station/bicycle", bicycle},
            {"station/hens", hens},
            {"station/cat", cat},
            {"station/dog", dog},
            {"station/pigeons", pigeons},
            {"station/baskets", baskets},
            {"station/vane", vane},
            {"station/traveller", traveller},
            {"station/band", musician},
            {"station/kite", kite},
            {"station/swallows", swallows},
            {"station/balloon", balloon},
            {"station/biplane", biplane},
            {"station/rainbow", rainbow},
            {"stationmaster", stationmaster}};
}

} // namespace solids
