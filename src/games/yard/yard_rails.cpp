#include "games/yard/yard_rails.h"

namespace yard_rails {

railway::RailPlan planOf(const yard::State& state)
{
    railway::RailPlan plan{.view = static_cast<std::uint64_t>(yard::wagonCount(state))};
    for (const yard::Track track :
         yard::wagonCount(state) > 0 ? yard::tracksOf(state) : std::vector<yard::Track>()) {
        plan.lanes.push_back({track, yard::capacityOf(state, track)});
    }
    return plan;
}

railway::Lineup lineupOf(const yard::State& state)
{
    railway::Lineup lineup;
    for (const yard::Track track : yard::tracksOf(state)) {
        lineup.lanes[track.name] = yard::wagonsOn(state, track);
    }
    return lineup;
}

std::vector<railway::Haul> haulsOf(std::span<const yard::Move> moves)
{
    std::vector<railway::Haul> hauls;
    for (const auto [from, to] : moves) {
        hauls.push_back({from, to});
    }
    return hauls;
}

} // namespace yard_rails
