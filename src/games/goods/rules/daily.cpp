#include "games/goods/rules/daily.h"

#include "core/days.h"
#include "games/goods/rules/code.h"
#include "games/goods/rules/inglenook.h"

#include <algorithm>
#include <array>

namespace goods {

namespace {

// The days before 31 December 2026 have short jobs, and keep them.
constexpr int firstFullDay = 20818;

Job sortedYardOf(int day)
{
    constexpr std::array shortJobs{
        "G2/4:ABCD=ABCD/2:X/2:", "G3/4:ABCD=ABCD/3:XX/2:", "G2/3:AB=AB/3:CD=CD/2:X",
        "G3/3:ABC=ABC/3:DE=DE/3:", "G3/5:ABCDE=ABCDE/3:/2:X"};
    constexpr std::array fromMonday{"G3/4:ABCD=ABCD/3:XX/2:",    "G3/3:ABC=ABC/3:DEF=DEF/3:",
                                    "G3/5:ABCDE=ABCDE/3:X/2:",   "G2/4:ABCD=ABCD/3:X/2:X",
                                    "G3/5:ABCDE=ABCDE/3:XX/3:",  "G2/3:ABC=ABC/3:DE=DE/2:X",
                                    "G3/4:ABCD=ABCD/2:EF=EF/3:X"};
    return *readCode(day < firstFullDay
                         ? shortJobs.at(static_cast<std::size_t>(day) % shortJobs.size())
                         : fromMonday.at(core::weekdayOf(day)));
}

bool hasNothingInPlace(const Job& job)
{
    return std::ranges::equal(
        job.yard.tracks, job.start.tracks,
        [](const Track& track, const Train& train) { return settledOn(track, train) == 0; });
}

} // namespace

int dailyPar(int day)
{
    constexpr std::array shortPars{4, 4, 5, 5, 6, 6, 7};
    constexpr std::array pars{9, 10, 11, 12, 12, 14, 14};
    return (day < firstFullDay ? shortPars : pars).at(core::weekdayOf(day));
}

Puzzle dailyJob(int day)
{
    constexpr std::uint64_t stream = 600;
    core::Random random(static_cast<std::uint64_t>(day), stream);
    const Job sorted = sortedYardOf(day);
    Solver solver;
    while (true) {
        const Job job{sorted.yard, shuffled(sorted, random)};
        Solution found = solver.solve(job.yard, job.start, {core::Budget::unlimited});
        if (std::ssize(found.moves) == dailyPar(day) &&
            (day < firstFullDay || hasNothingInPlace(job))) {
            return {.job = job, .solution = {std::move(found.moves), true}, .day = day};
        }
    }
}

} // namespace goods
