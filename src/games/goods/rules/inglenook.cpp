#include "games/goods/rules/inglenook.h"

#include "games/goods/rules/code.h"

#include <array>

namespace goods {
namespace {

// Each grade's least par, and then one more than the worst there is.
constexpr std::array<std::array<int, lastGrade + 1>, lastLevel> gradeSteps{
    {{4, 7, 10, 13}, {7, 11, 14, 18}}};

constexpr std::array layouts{"G2/3:ABC=ABC/2:XX/2:", "G3/5:ABCDE=ABCDE/3:XXX/3:"};

Puzzle puzzleOf(const Job& job, int level, Solver& solver)
{
    // With a budget, the choice would change whenever the solver did.
    Solution solution = solver.solve(job.yard, job.start, {core::Budget::unlimited});
    return {job, {std::move(solution.moves), solution.proven}, level};
}

} // namespace

Pars parsOf(int level, int grade)
{
    const auto& steps = gradeSteps.at(level - 1);
    return grade == 0 ? Pars{steps.front(), steps.back() - 1}
                      : Pars{steps.at(grade - 1), steps.at(grade) - 1};
}

int gradeOf(int level, int par)
{
    int grade = 1;
    while (grade < lastGrade && par > parsOf(level, grade).most) {
        ++grade;
    }
    return grade;
}

Puzzle deal(std::uint64_t seed, int level, int grade)
{
    constexpr std::uint64_t firstStream = 500;
    const auto [least, most] = parsOf(level, grade);
    core::Random random(seed, firstStream + static_cast<std::uint64_t>(10 * level + grade));
    const Job sorted = *readCode(layouts.at(level - 1));
    Solver solver;
    while (true) {
        Puzzle puzzle = puzzleOf({sorted.yard, shuffled(sorted, random)}, level, solver);
        if (puzzle.par() >= least && puzzle.par() <= most) {
            return puzzle;
        }
    }
}

State shuffled(const Job& job, core::Random& random)
{
    constexpr int mostTries = 10'000;
    const Train stock = stockOf(job.start);
    for (int tries = 0; tries < mostTries; ++tries) {
        // The wagons with a gap between each track's and the next's, so that every start is as
        // likely.
        std::vector<char> row(stock.begin(), stock.end());
        row.resize(stock.size() + job.yard.tracks.size() - 1, ' ');
        random.shuffle(row);
        State state{.tracks = std::vector<Train>(job.yard.tracks.size())};
        std::size_t track = 0;
        bool fits = true;
        for (const char each : row) {
            if (each == ' ') {
                ++track;
            } else {
                state.tracks[track] += each;
                fits = fits && placesOf(state.tracks[track]) <= job.yard.tracks[track].places;
            }
        }
        if (fits) {
            return state;
        }
    }
    return job.start;
}

} // namespace goods
