#include "railway/trips.h"

#include <algorithm>

namespace railway {
namespace {

constexpr qreal couplingSeconds = 0.1;

bool isLoopFromFar(const Layout& layout, const Lineup& lineup, Track track)
{
    return layout.lane(track).opens == Opens::Both && lineup.base == farHeadshunt;
}

// The engine gains that many wagons from the lane, or leaves them there.
Lineup afterCut(const Layout& layout, Lineup lineup, Track track, int taken)
{
    std::vector<int>& lane = lineup.lanes[track.name];
    std::vector<int>& held = lineup.lanes[lineup.base.name];
    const bool turned = isLoopFromFar(layout, lineup, track);
    for (; taken > 0; --taken) {
        const auto wagon = turned ? lane.begin() : lane.end() - 1;
        held.push_back(*wagon);
        lane.erase(wagon);
    }
    for (; taken < 0; ++taken) {
        lane.insert(turned ? lane.begin() : lane.end(), held.back());
        held.pop_back();
    }
    return lineup;
}

// Where the engine is when its wagons touch the lane's.
qreal bufferedUp(const Layout& layout, Lineup lineup, Track track)
{
    const int inLane =
        isLoopFromFar(layout, lineup, track) ? 0 : layout.placesOf(lineup.lanes[track.name]);
    const qreal train = inLane + layout.placesOf(lineup.lanes[lineup.base.name]) + engineLength / 2;
    const Lane& lane = layout.lane(track);
    if (lineup.base == nearHeadshunt) {
        return lane.mouth + (lane.places - train) * layout.pitch;
    }
    // A loop's wagons stand at its far end, so from there the train reaches no further.
    return lane.mouth + ((lane.opens == Opens::Both ? lane.places : 0) + train) * layout.pitch;
}

} // namespace

Script trips(const Layout& layout, Lineup lineup, Spot engine, std::span<const Haul> hauls)
{
    Script script;
    for (const auto [from, to, wagons] : hauls) {
        const bool runsRound = wagons == 0;
        const Track track = runsRound ? clearLine : from == lineup.base ? to : from;
        Script legs{{engine, layout.homeOn(engine.track, lineup.base), lineup}};
        const Spot home{track, layout.homeOn(track, lineup.base)};
        if (runsRound) {
            lineup.base = to;
            legs.push_back({home, layout.homeOn(track, to), lineup, 0, 0, Cue::Rolling});
            share(layout, legs, tripSeconds, 1);
        } else {
            const Lineup after = afterCut(layout, lineup, track, track == from ? wagons : -wagons);
            const Spot touching{track, bufferedUp(layout, lineup, track)};
            const Spot parting{track, bufferedUp(layout, after, track)};
            const Lineup joined = afterCut(layout, lineup, track, lineup.countOn(track));
            legs.push_back({home, touching.distance, lineup, 0, 0, Cue::Rolling,
                            track == from ? Cue::Coupled : Cue::Parked});
            legs.push_back({touching, parting.distance, joined});
            legs.push_back({parting, home.distance, after});
            share(layout, legs, tripSeconds - couplingSeconds, 2);
            legs.insert(legs.end() - 1, {parting, parting.distance, after, 0, couplingSeconds});
            lineup = after;
        }
        engine = {track, legs.back().to};
        script.insert(script.end(), legs.begin(), legs.end());
    }
    return script;
}

} // namespace railway
