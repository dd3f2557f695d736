#include "games/goods/rules/daily.h"

#include "core/days.h"
#include "games/goods/rules/code.h"
#include "games/goods/rules/inglenook.h"

#include <array>

namespace goods {

int dailyPar(int day)
{
    constexpr std::array fromMonday{4, 4, 5, 5, 6, 6, 7};
    return fromMonday.at(core::weekdayOf(day));
}

Puzzle dailyJob(int day)
{
    constexpr std::array layouts{
        "G2/4:ABCD=ABCD/2:X/2:", "G3/4:ABCD=ABCD/3:XX/2:", "G2/3:AB=AB/3:CD=CD/2:X",
        "G3/3:ABC=ABC/3:DE=DE/3:", "G3/5:ABCDE=ABCDE/3:/2:X"};
    constexpr std::uint64_t stream = 600;
    core::Random random(static_cast<std::uint64_t>(day), stream);
    const Job sorted = *readCode(layouts.at(static_cast<std::size_t>(day) % layouts.size()));
    Solver solver;
    while (true) {
        const Job job{sorted.yard, shuffled(sorted, random)};
        Solution found = solver.solve(job.yard, job.start, {core::Budget::unlimited});
        if (std::ssize(found.moves) == dailyPar(day)) {
            return {.job = job, .solution = {std::move(found.moves), true}, .day = day};
        }
    }
}

} // namespace goods
