#pragma once

#include "railway/plan.h"
#include "solids/palette.h"

namespace railway {

// What the rails are laid on.
enum class Surface : std::uint8_t { Grass, Flags, Grit, Snow };
// What lies between the rails and the viewer. The first four are water.
enum class Foreground : std::uint8_t { Sea, River, Canal, Ice, Crops, Pasture, Street };

// What a place is made of, from the back to the front. Things are listed by their names in
// `solids`, with spaces between.
struct Recipe {
    solids::Colour land;
    const char* backdrop;
    // It lines the far side of the road, in this order, over and over.
    const char* street;
    solids::Colour road;

    Surface surface;
    solids::Colour yard;
    // It answers a win.
    const char* landmark;
    // These take the wide spaces that a layout leaves.
    const char* plots;
    // Each of these stands once where there is room, with some of the clutter by it.
    const char* sights;
    const char* clutter;
    // It stands in clumps in what room is left.
    const char* growth;

    // It runs along the front of the yard.
    const char* verge;
    Foreground foreground;
    const char* ahead;

    bool hasWater() const { return foreground <= Foreground::Ice; }
};

const Recipe& recipeOf(Place place);

} // namespace railway
