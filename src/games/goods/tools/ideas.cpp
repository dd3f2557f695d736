#include "games/goods/tools/ideas.h"

#include "games/goods/rules/code.h"
#include "games/goods/rules/solver.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

namespace goods::appraisal {
namespace {

Job relettered(Job job, const std::function<Wagon(Wagon)>& letterFor)
{
    for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
        for (Train* train : {&job.yard.tracks[i].wanted, &job.start.tracks[i]}) {
            std::transform(train->begin(), train->end(), train->begin(), letterFor);
        }
    }
    return job;
}

// No job of the line has the letters Y and Z.
Job ordinary(const Job& job, Wagon first, Wagon second)
{
    return relettered(job, [=](Wagon each) {
        return each == first ? 'Y' : each == second ? 'Z' : each;
    });
}

Job withoutOrder(Job job, std::size_t track)
{
    job.yard.tracks[track].order = Order::None;
    job.yard.tracks[track].wanted.clear();
    return job;
}

// All of these must have a lower par.
std::vector<Job> easedOf(Job job, Idea idea)
{
    std::vector<Job> eased;
    for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
        if (idea == Idea::Deliveries && job.yard.tracks[i].order != Order::None) {
            eased.push_back(withoutOrder(job, i));
        } else if (idea == Idea::Spares) {
            std::erase(job.start.tracks[i], 'X');
        } else if (idea == Idea::Shed) {
            job.yard.tracks[i].shed = 0;
        }
    }
    if (idea == Idea::Deliveries) {
        return eased.size() > 1 ? eased : std::vector{job};
    }
    job.yard.nearHeadshunt +=
        idea == Idea::Headshunt && job.yard.nearHeadshunt < maxHeadshunt ? 1 : 0;
    return {idea == Idea::Long      ? ordinary(job, 'L', 'M')
            : idea == Idea::Tankers ? ordinary(job, 'T', 'U')
                                    : job};
}

std::vector<Job> simplerThan(const Job& job)
{
    std::vector<Job> simpler{ordinary(job, 'L', 'M'), ordinary(job, 'T', 'U')};
    for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
        Job less = job;
        less.yard.tracks.erase(less.yard.tracks.begin() + static_cast<int>(i));
        less.start.tracks.erase(less.start.tracks.begin() + static_cast<int>(i));
        simpler.push_back(less);
        simpler.push_back(withoutOrder(job, i));
        simpler.push_back(job);
        simpler.back().yard.tracks[i].shed = 0;
        for (std::size_t place = 0; place < job.start.tracks[i].size(); ++place) {
            less = job;
            less.start.tracks[i].erase(place, 1);
            for (Track& track : less.yard.tracks) {
                if (const auto at = track.wanted.find(job.start.tracks[i][place]);
                    at != Train::npos && faultOf(less)) {
                    track.wanted.erase(at, 1);
                }
            }
            simpler.push_back(less);
        }
    }
    std::erase_if(simpler, [&](const Job& each) { return each == job || faultOf(each); });
    return simpler;
}

// The orders read A, B, C and so on, and an ordinary wagon that none wants is an X.
Job lettered(const Job& job)
{
    std::map<Wagon, Wagon> letters;
    Wagon next = 'A';
    for (const Track& track : job.yard.tracks) {
        for (const Wagon each : track.wanted) {
            if (!isLong(each) && !isTanker(each) && letters.try_emplace(each, next).second) {
                ++next;
            }
        }
    }
    Job result = relettered(job, [&](Wagon each) {
        return isLong(each) || isTanker(each) ? each : letters.try_emplace(each, 'X').first->second;
    });
    for (Track& track : result.yard.tracks) {
        if (track.order == Order::InAny) {
            std::sort(track.wanted.begin(), track.wanted.end());
        }
        if (track.order == Order::InAny &&
            track.wanted.find_first_not_of(track.wanted[0]) == Train::npos) {
            track.order = Order::InSequence;
        }
    }
    return result;
}

Job withoutLengths(const Job& job)
{
    Job plain;
    for (std::size_t i = 0; i < job.yard.tracks.size(); ++i) {
        if (Track track = job.yard.tracks[i];
            track.order != Order::None || !job.start.tracks[i].empty()) {
            track.places = 0;
            plain.yard.tracks.push_back(track);
            plain.start.tracks.push_back(job.start.tracks[i]);
        }
    }
    return plain;
}

// A signature that no lettering changes, with the tracks in this order.
std::string signatureOf(const Job& job, const std::vector<std::size_t>& tracks)
{
    Job sorted{{job.yard.nearHeadshunt, job.yard.farHeadshunt}};
    std::map<Wagon, Wagon> letters;
    for (const std::size_t i : tracks) {
        sorted.yard.tracks.push_back(job.yard.tracks[i]);
        sorted.start.tracks.push_back(job.start.tracks[i]);
        for (const Wagon each : job.start.tracks[i]) {
            const char first = isLong(each) ? '0' : isTanker(each) ? 'a' : 'A';
            letters.try_emplace(each, static_cast<Wagon>(first + std::ssize(letters)));
        }
    }
    sorted = relettered(sorted, [&](Wagon each) { return letters[each]; });
    for (Track& track : sorted.yard.tracks) {
        if (track.order == Order::InAny) {
            std::sort(track.wanted.begin(), track.wanted.end());
        }
    }
    return codeOf(sorted);
}

} // namespace

std::optional<int> parOf(const Job& job)
{
    const Solution solution = solve(job.yard, job.start);
    return solution.proven ? std::optional(static_cast<int>(solution.moves.size())) : std::nullopt;
}

bool matters(const Job& job, Idea idea)
{
    if (idea == Idea::RunRound) {
        Yard nearOnly = job.yard;
        nearOnly.farHeadshunt = 0;
        return solve(nearOnly, job.start).solvable == false;
    }
    const std::vector<Job> eased = easedOf(job, idea);
    return std::all_of(eased.begin(), eased.end(), [&, par = parOf(job)](const Job& each) {
        const auto lower = each == job ? std::nullopt : parOf(each);
        return lower && lower < par;
    });
}

Job distilled(Job job)
{
    const auto par = parOf(job);
    while (true) {
        job = lettered(job);
        const std::vector<Job> simpler = simplerThan(job);
        const auto same = std::find_if(simpler.begin(), simpler.end(),
                                       [&](const Job& each) { return parOf(each) == par; });
        if (same == simpler.end()) {
            return job;
        }
        job = *same;
    }
}

std::string layoutOf(const Job& job)
{
    std::vector<std::string> tracks;
    tracks.reserve(job.yard.tracks.size());
    for (const Track& track : job.yard.tracks) {
        tracks.push_back(codeOf({{0, 0, {{track.places, track.opens, track.shed}}}, {{""}}}));
    }
    std::sort(tracks.begin(), tracks.end());
    return std::accumulate(tracks.begin(), tracks.end(),
                           codeOf({{job.yard.nearHeadshunt, job.yard.farHeadshunt}}));
}

bool areAlike(const Job& first, const Job& second)
{
    const Job a = withoutLengths(first);
    const Job b = withoutLengths(second);
    if (layoutOf(a) != layoutOf(b)) {
        return false;
    }
    std::vector<std::size_t> tracks(a.yard.tracks.size());
    std::iota(tracks.begin(), tracks.end(), 0);
    const std::string wanted = signatureOf(a, tracks);
    while (signatureOf(b, tracks) != wanted) {
        if (!std::next_permutation(tracks.begin(), tracks.end())) {
            return false;
        }
    }
    return true;
}

} // namespace goods::appraisal
