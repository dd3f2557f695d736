#pragma once

#include "core/track.h"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

// A game's tracks and wagons as the railway knows them. It knows no rules.
namespace railway {

using Track = core::Track;

// The end from which the engine reaches a lane.
enum class Opens : std::uint8_t { Near, Far, Both };

// In a closed plan the headshunts hold wagons, listed from the engine outwards.
inline constexpr Track nearHeadshunt{'N'};
inline constexpr Track farHeadshunt{'F'};
// The line by which the engine runs round. A plan with a far headshunt needs it as a lane.
inline constexpr Track clearLine{'0'};

struct LaneSpec {
    Track track;
    int places = 0;
    Opens opens = Opens::Near;
    // The thing that stands behind its buffer stop, where its wagons are wanted. It may be empty.
    std::string depot{};
    // So many of its places, from the buffer stop, are in a shed.
    int shed = 0;

    bool operator==(const LaneSpec&) const = default;
};

// After the plain yard, these are the stops of the Branch Line in their order.
enum class Place : std::uint8_t {
    Yard,
    Village,
    Town,
    Colliery,
    Sawmill,
    Gasworks,
    Dairy,
    Harbour,
    Summit
};

struct RailPlan {
    // Side by side, in this order.
    std::vector<LaneSpec> lanes{};
    // How many wagons the engine can draw clear of the points.
    int headshunt = 1;
    // The headshunt ends at a buffer stop, and the engine waits there with its wagons.
    bool closed = false;
    // The places of a second headshunt, at the far end of a closed plan.
    int farPlaces = 0;
    // Those that take two places.
    std::set<int> longWagons{};
    // On a narrow screen the first and last lanes may turn back on themselves.
    bool mayFold = false;
    Place place = Place::Yard;
    // It chooses among the views of that place.
    std::uint64_t view = 0;

    bool operator==(const RailPlan&) const = default;
};

// The engine takes that many wagons from the open end of one lane to another. In a closed plan one
// of them is its headshunt; or both are, and it runs round.
struct Haul {
    Track from;
    Track to;
    int wagons = 1;
};

// Where the wagons stand. They are numbered from 1, and each lane lists its own from its far end.
struct Lineup {
    std::map<char, std::vector<int>> lanes{};
    // The headshunt that the engine works from.
    Track base = nearHeadshunt;

    int countOn(Track track) const;
    int wagonCount() const;
    Lineup after(Haul haul) const;

    bool operator==(const Lineup&) const = default;
};

} // namespace railway
