#pragma once

#include "core/track.h"

#include <map>
#include <vector>

// A game's tracks and wagons as the railway knows them. It knows no rules.
namespace railway {

using Track = core::Track;

struct LaneSpec {
    Track track;
    int places = 0;

    bool operator==(const LaneSpec&) const = default;
};

struct RailPlan {
    // Side by side, in this order.
    std::vector<LaneSpec> lanes{};
    // How many wagons the engine can draw clear of the points.
    int headshunt = 1;

    bool operator==(const RailPlan&) const = default;
};

// The engine takes that many wagons from the open end of one lane to another.
struct Haul {
    Track from;
    Track to;
    int wagons = 1;
};

// Where the wagons stand. They are numbered from 1, and each lane lists its own from its far end.
struct Standing {
    std::map<char, std::vector<int>> lanes{};

    int countOn(Track track) const;
    int wagonCount() const;
    Standing after(Haul haul) const;

    bool operator==(const Standing&) const = default;
};

} // namespace railway
