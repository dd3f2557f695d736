// Proposes the jobs of one stop of the Branch Line that are not written by hand.
// Usage: find-jobs STOP [LAYOUTS [SEED]], or find-jobs CODE to appraise one job.
#include "core/typed_text.h"
#include "games/goods/rules/code.h"
#include "games/goods/tools/foresight.h"
#include "games/goods/tools/ideas.h"
#include "games/goods/tools/prospect.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>

using namespace goods;
using namespace goods::appraisal;

namespace {

constexpr int lastStop = 8;

struct Candidate {
    Job job;
    int par = 0;
    // A bit for each Idea that matters.
    unsigned ideas = 0;
    double luck = 0;
    double chance = 0;
};

struct Slot {
    int number = 0;
    int par = 0;
    unsigned ideas = 0;
};

constexpr unsigned bitOf(int stop)
{
    return 1U << (stop - 1);
}

// The middle jobs come first, so that the easy ones can stay below them and the optional ones
// above.
std::vector<Slot> slotsOf(int stop)
{
    const int rise = (stop - 1) * 2 / 3;
    const unsigned own = stop < lastStop ? bitOf(stop) : 0;
    // Each earlier idea from the sawmill on comes back in a job of its own, and the summit mixes
    // them.
    const auto with = [&](int earlier) { return own | (earlier < stop ? bitOf(earlier) : 0); };
    const auto mix = [&](unsigned summit, unsigned usual) {
        return stop == lastStop ? summit << 3 : usual;
    };
    return {{5, 8 + rise, mix(0b0011, with(2))},
            {6, 9 + rise, mix(0b1100, with(4))},
            {7, 10 + rise, mix(0b0111, with(5))},
            {8, 11 + rise, mix(0b1011, with(6))},
            {9, 13 + rise, mix(0b1101, with(3))},
            {4, 7 + rise, mix(0b0110, own)},
            {3, 6 + rise, mix(0b1001, own)},
            {2, 5 + rise / 2 + stop / 7, mix(0b0101, own)},
            {10, 14 + stop, mix(0b0111, own)},
            {11, 16 + stop, mix(0b1110, with(stop / 2 + 2))},
            {12, 18 + stop, mix(0b1111, with(std::max(1, stop - 1)))}};
}

std::optional<Candidate> appraise(const Job& found, int stop)
{
    Candidate each{distilled(found)};
    each.par = parOf(each.job).value_or(0);
    for (int idea = 0; idea < ideaCount; ++idea) {
        each.ideas |= matters(each.job, static_cast<Idea>(idea)) ? 1U << idea : 0;
    }
    const bool isEmptyHanded = std::ranges::any_of(each.job.yard.tracks, [](const Track& track) {
        return track.order != Order::None && track.wanted.empty();
    });
    const bool hasIdleEnd = each.job.yard.farHeadshunt > 0 && (each.ideas & bitOf(7)) == 0;
    if ((stop < lastStop && (each.ideas & bitOf(stop)) == 0) || isEmptyHanded || hasIdleEnd ||
        stockOf(each.job.start).size() < 3) {
        return std::nullopt;
    }
    Foresight player(each.job);
    each.luck = player.luckNeeded();
    each.chance = player.bestChance();
    return each;
}

std::vector<Candidate> prospect(int stop, std::uint64_t layouts, std::uint64_t seed)
{
    core::Random random(seed, stop);
    std::vector<Candidate> pool;
    for (std::uint64_t tried = 0; tried < layouts; ++tried) {
        const auto byPar = startsOf(randomLayout(random, stop), random);
        // The furthest start, and one from the last quarter of the way there.
        const int furthest = static_cast<int>(byPar.size()) - 1;
        for (const int par :
             {furthest, furthest - 1 - random.below(1 + std::max(0, furthest) / 4)}) {
            const std::optional<Job> start =
                par >= 5 && par <= 20 + stop ? byPar[par] : std::nullopt;
            if (const auto each = start ? appraise(*start, stop) : std::nullopt) {
                pool.push_back(*each);
            }
        }
    }
    return pool;
}

// Much to think about for its length and size. The early jobs are kept gentle.
double meritOf(const Candidate& each, const Slot& slot, const std::map<int, Candidate>& chosen)
{
    double merit =
        (slot.number < 5 ? -std::abs(each.luck / each.par - 0.9 - 0.1 * slot.number) * 6
                         : std::min(each.luck / each.par, 1.6 + 0.08 * slot.number) * 4) -
        1.5 * std::abs(each.par - slot.par) -
        0.1 * static_cast<double>(each.job.yard.tracks.size());
    // Best of all if no draw of lots can help.
    merit -= slot.number >= 5 && each.chance > 0 ? 3 : 0;
    for (const auto& [number, other] : chosen) {
        merit -= layoutOf(other.job) == layoutOf(each.job) ? 2.5 : 0;
    }
    return merit;
}

bool fits(const Candidate& each, const Slot& slot, const std::map<int, Candidate>& chosen)
{
    const auto band = [](int number) { return number < 5 ? 0 : number < 10 ? 1 : 2; };
    return (each.ideas & slot.ideas) == slot.ideas && (slot.number < 5 || each.chance < hopeless) &&
           (slot.number > 9 || each.par <= 18) &&
           std::ranges::none_of(chosen, [&](const auto& pair) {
               const auto& [number, other] = pair;
               const bool isOutOfTurn = band(number) != band(slot.number) &&
                                        (number < slot.number) != (other.luck < each.luck);
               return isOutOfTurn || areAlike(other.job, each.job);
           });
}

} // namespace

int main(int argc, char* argv[])
{
    if (const auto job = argc == 2 ? readCode(argv[1]) : CodeError(); job && parOf(*job)) {
        Foresight player(*job);
        std::cout << "par " << parOf(*job).value_or(0) << ", luck needed " << player.luckNeeded()
                  << ", chance of par " << player.bestChance() << '\n';
        return 0;
    }
    const auto number = [&](int index, std::uint64_t usual) {
        return index < argc ? core::readUnsigned(argv[index]).value_or(0) : usual;
    };
    if (argc > 4 || number(1, 0) < 1 || number(1, 0) > lastStop || number(2, 1) == 0 ||
        number(3, 1) == 0) {
        std::cerr << "Usage: find-jobs STOP [LAYOUTS [SEED]], each from 1 and STOP up to 8\n"
                     "       find-jobs CODE, of a job that can be solved\n";
        return 2;
    }
    const auto stop = static_cast<int>(number(1, 0));
    const std::vector<Candidate> pool = prospect(stop, number(2, 1000), number(3, 1));
    std::map<int, Candidate> chosen;
    for (const Slot& slot : slotsOf(stop)) {
        const Candidate* best = nullptr;
        for (const Candidate& each : pool) {
            if (fits(each, slot, chosen) &&
                (best == nullptr || meritOf(each, slot, chosen) > meritOf(*best, slot, chosen))) {
                best = &each;
            }
        }
        if (best != nullptr) {
            chosen.emplace(slot.number, *best);
        }
    }
    std::cout << "# " << pool.size() << " candidates. Slot, par, luck needed, code\n"
              << std::fixed << std::setprecision(1);
    for (const auto& [slot, each] : chosen) {
        std::cout << slot << '\t' << each.par << '\t' << each.luck << '\t' << codeOf(each.job)
                  << '\n';
    }
    return chosen.size() == slotsOf(stop).size() ? 0 : 1;
}
