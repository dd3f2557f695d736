#include "solids/parts.h"

// Whole plots of ground, each with several things on it.
namespace solids {
namespace {

struct Member {
    const char* name;
    qreal x;
    qreal y;
    qreal size = 1;
};

// The furthest must come first. Every other variant is the mirror image.
void group(const Kit& kit, const Look& look, std::initializer_list<Member> members)
{
    int variant = look.variant;
    for (const auto& [name, x, y, size] : members) {
        put(kit.at(look.variant % 2 == 0 ? x : -x, y).scaled(size), name, {.variant = variant++});
    }
}

void patch(const Kit& kit, qreal x, qreal y, Colour colour)
{
    constexpr qreal corner = 0.14;
    kit.with(Finish::Ground)
        .panel({{corner - x, -y},
                {x - corner, -y},
                {x, corner - y},
                {x, y - corner},
                {x - corner, y},
                {corner - x, y},
                {-x, y - corner},
                {-x, corner - y}},
               colour);
}

// The sorting yard, as the map shows it.
void sidings(const Kit& kit, const Look& /*look*/)
{
    put(kit.at(1.05, -0.75).scaled(0.9), "water-tower");
    int wagon = 0;
    for (const qreal y : {-0.62, 0.0}) {
        const Kit track = kit.at(y / 2, y).scaled(0.72);
        patch(track, 1.75, 0.34, 0xbfb4a0);
        for (const qreal rail : {-0.2, 0.2}) {
            track.at(0, rail).box(1.7, 0.02, {0, 0.02}, steel);
        }
        for (const qreal x : {-1.0, 0.0, 1.0}) {
            put(track.at(x, 0), oneOf(wagon, {"van", "logs", "open", "crates", "tanker"}),
                {.colour = oneOf<Colour>(
                     wagon, {0x8250b8, 0xee7fb0, 0x93c63f, scarlet, 0x2470c4, 0xf4b62c})});
            ++wagon;
        }
    }
}

void copse(const Kit& kit, const Look& look)
{
    group(kit, look,
          {{"oak", 0.1, -0.3},
           {"poplar", 0.7, -0.2},
           {"oak", -0.5, -0.05, 0.9},
           {"oak", 0.35, 0.25, 0.8},
           {"flowers", -0.15, 0.35},
           {"bush", 0.85, 0.3}});
}

void firs(const Kit& kit, const Look& look, const char* tree)
{
    group(kit, look,
          {{tree, 0.05, -0.25},
           {tree, 0.65, -0.15, 0.85},
           {tree, -0.55, -0.05, 0.9},
           {tree, 0.33, 0.25, 0.75},
           {tree, -0.2, 0.33, 0.6},
           {"rocks", 0.8, 0.35, 0.7}});
}

void plantation(const Kit& kit, const Look& look)
{
    firs(kit, look, "fir");
}

void winterWood(const Kit& kit, const Look& look)
{
    firs(kit, look, "snowy-fir");
}

void green(const Kit& kit, const Look& look)
{
    patch(kit, 1.15, 0.55, cream);
    patch(kit, 1.09, 0.49, 0x9ac469);
    group(kit, look,
          {{"oak", -0.6, -0.15, 0.9},
           {"oak", 0.68, -0.1, 0.75},
           {"bench", 0.05, 0},
           {"flowers", -0.8, 0.3, 0.8},
           {"people", 0.42, 0.3},
           {"flowers", 0.85, 0.3, 0.7}});
}

void enclose(const Kit& kit, Colour ground)
{
    kit.with(Finish::Ground).top(1.1, 0.55, ground);
    for (const qreal side : {-1, 1}) {
        fence(kit.at(0, side * 0.55), 1.1, cream);
        fence(kit.at(side * 1.12, 0).turned(90), 0.5, cream);
    }
}

void paddock(const Kit& kit, const Look& look)
{
    enclose(kit, 0x94c262);
    group(kit, look,
          {{"sheep", -0.2, -0.25},
           {"sheep", 0.7, -0.15},
           {"sheep", -0.7, 0.05},
           {"sheep", 0.25, 0.2}});
}

void cowField(const Kit& kit, const Look& look)
{
    enclose(kit, 0x9ccb68);
    group(kit, look, {{"cow", 0.1, -0.25}, {"cow", -0.62, 0.1}, {"cow", 0.6, 0.15}});
}

void homestead(const Kit& kit, const Look& look)
{
    group(kit, look,
          {{"oak", 0.95, -0.35, 0.85},
           {"cottage", -0.3, -0.05, 0.95},
           {"allotment", 0.6, 0.33, 0.75},
           {"people", -0.6, 0.35}});
}

void store(const Kit& kit, const Look& look)
{
    group(kit, look,
          {{"warehouse", 0, -0.1, 0.95}, {"goods", -0.62, 0.2, 0.85}, {"lorry", 0.55, 0.25}});
}

void market(const Kit& kit, const Look& look)
{
    group(kit, look,
          {{"stall", -0.52, 0, 0.9},
           {"stall", 0.52, 0, 0.9},
           {"people", -0.3, 0.5},
           {"casks", 0.85, 0.5, 0.8}});
}

void coalYard(const Kit& kit, const Look& look)
{
    patch(kit, 1.15, 0.5, 0xaaa19c);
    group(kit, look,
          {{"staithe", -0.5, -0.05, 0.95}, {"coal-heap", 0.55, -0.15}, {"people", 0.4, 0.35}});
}

void lumberYard(const Kit& kit, const Look& look)
{
    patch(kit, 1.2, 0.5, 0xeed9a8);
    group(kit, look, {{"timber", -0.5, -0.03}, {"log-pile", 0.62, -0.12}, {"stump", 0.4, 0.33}});
}

void tankFarm(const Kit& kit, const Look& look)
{
    group(kit, look, {{"tank", -0.55, 0, 1.1}, {"pipe-stack", 0.5, -0.1}, {"casks", 0.6, 0.35}});
}

} // namespace

Shelf groups()
{
    return {{"sidings", sidings},        {"copse", copse},         {"plantation", plantation},
            {"winter-wood", winterWood}, {"green", green},         {"paddock", paddock},
            {"cow-field", cowField},     {"homestead", homestead}, {"store", store},
            {"market", market},          {"coal-yard", coalYard},  {"lumber-yard", lumberYard},
            {"tank-farm", tankFarm}};
}

} // namespace solids
