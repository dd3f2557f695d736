#include "games/goods/rules/signs.h"

#include <algorithm>
#include <map>

namespace goods {

std::vector<Sign> signsIn(const Job& job)
{
    using enum Sign::Kind;
    std::map<Sign::Kind, Sign> found;
    const auto add = [&](bool isThere, Sign sign) {
        if (isThere) {
            found.try_emplace(sign.kind, sign);
        }
    };
    add(job.yard.farHeadshunt > 0, {RunRound});
    int orders = 0;
    for (int number = 1; number <= std::ssize(job.yard.tracks); ++number) {
        const Track& track = job.yard.tracks[number - 1];
        const int wanted = placesOf(track.wanted);
        const bool isOrdered = track.order != Order::None;
        add(wanted > 0 && ++orders > 1, {Deliveries, number, 0, wanted});
        add(isOrdered && wanted < track.places, {KeepFree, number, wanted, track.places - wanted});
        add(track.order == Order::InAny && track.wanted.size() > 1,
            {AnySequence, number, 0, wanted});
        add(track.shed > 0, {Shed, number, 0, track.shed});
        add(track.opens == Opens::Both, {Loop, number, 0, track.places});
        int bay = 0;
        for (const Wagon wagon : job.start.tracks[number - 1]) {
            add(wagon == 'X' && orderedIn(job.yard).find(wagon) == Train::npos,
                {Spare, number, bay, 1});
            add(isLong(wagon), {Long, number, bay, 2});
            add(isTanker(wagon), {Tanker, number, bay, 1});
            bay += isLong(wagon) ? 2 : 1;
        }
    }
    std::vector<Sign> signs(found.size());
    std::ranges::transform(found, signs.begin(), [](const auto& each) { return each.second; });
    return signs;
}

} // namespace goods
