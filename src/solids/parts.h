#pragma once

#include "solids/things.h"

#include <map>

// What the files of things share.
namespace solids {

using Shelf = std::map<QString, void (*)(const Kit&, const Look&)>;

Shelf stock();
Shelf houses();
Shelf landmarks();
Shelf depots();
Shelf countryside();
Shelf sundries();
Shelf groups();
Shelf stationBuildings();
Shelf stationSundries();
Shelf sideGames();

// Adds another thing, by its name.
void put(const Kit& kit, const QString& name, const Look& look = {});

template <typename Value>
Value oneOf(int variant, std::initializer_list<Value> values)
{
    return values.begin()[variant % std::ssize(values)];
}

struct House {
    qreal length = 1.3;
    qreal depth = 0.7;
    int storeys = 1;
    Colour wall = cream;
    Colour roof = tile;
    Colour door = railwayGreen;
    // It turns its gable to the viewer.
    bool gabled = false;
    bool hasChimney = true;

    qreal height() const { return 0.1 + 0.5 * storeys; }
};

// Each of these has its front at y = 0.
void house(const Kit& kit, const House& plan);
// A house without its door and windows.
void shell(const Kit& kit, const House& plan);
// Its sill is at the origin.
void window(const Kit& kit, bool isLit = true, qreal half = 0.075);
void door(const Kit& kit, Colour colour, qreal half = 0.09, qreal height = 0.4);
void awning(const Kit& kit, qreal half, qreal reach, Colour colour);
// Its ridge runs along x, and its eaves are at z = 0.
void roof(const Kit& kit, qreal half, qreal reach, qreal height, Colour colour);

void crate(const Kit& kit, qreal size, Colour colour = deal);
void barrel(const Kit& kit, Colour colour = timber);
void churn(const Kit& kit);
void sack(const Kit& kit);
void trunk(const Kit& kit, qreal half, qreal radius);
// Lumps of coal or stone, on so much ground.
void heap(const Kit& kit, qreal halfLength, qreal halfDepth, qreal lump, Colour colour);
void fence(const Kit& kit, Span x, Colour colour);
void person(const Kit& kit, Colour coat, Colour hat);
// It lies in the plane y = 0, and is seen from the side of positive y.
void wheel(const Kit& kit, qreal radius, Colour colour, qreal degrees);

// What a landmark does as `phase` goes from 0 to 1. At both ends, none of it shows.
void smoke(const Kit& kit, qreal phase);
void birds(const Kit& kit, qreal phase);
// The flag goes up, and stays.
void flagpole(const Kit& kit, qreal height, qreal phase);

} // namespace solids
