#pragma once

#include "station/rules/door.h"

#include <span>
#include <string_view>

// What stands where in the station. The walk and the picture both read it here.
namespace station {

inline constexpr Box world{0, 0, 1280, 720};
inline constexpr Box platform{20, 396, 1260, 590};
inline constexpr Point entrance{680, 520};
// Half the room that the stationmaster takes on the ground, across and in depth.
inline constexpr Point girth{20, 12};

struct Prop {
    // A thing as `solids` names it.
    std::string_view art;
    Box picture{};
    // How much of the ground it takes, back from the foot of its picture. With 0 it is no obstacle.
    int width = 0;
    int depth = 0;
    // The stars that bring it to life, and the thing that is then laid over it.
    int stars = 0;
    std::string_view lively{};
    // That thing gives light, so night does not dim it.
    bool shines = false;
    // For one that is on or behind another: it is drawn as if its foot were here.
    int order = 0;

    Box footprint() const;
};

std::span<const Prop> props();
const Ground& ground();

// From 1 at the platform's edge to less at its back.
double sizeAt(double y);

} // namespace station
