#pragma once

#include "games/goods/rules/solver.h"

#include <array>
#include <map>

namespace goods::appraisal {

// From a stop's fifth job on, the best chance is below this.
inline constexpr double hopeless = 1e-4;

// A player who looks three moves ahead in one solvable job, and counts the wagons that are then in
// their final places. A line that ends the job beats all others, and a shorter one a longer.
class Foresight {
public:
    struct Habit {
        // The moves of the best line that are played before looking again: 1 to 3.
        int stride = 1;
        // A wagon on its own bay counts even if those behind it are wrong.
        bool countsBays = false;
    };

    explicit Foresight(Job job) : m_job(std::move(job)) {}

    // The chance of par for one who always takes a best line, and draws lots between equals.
    double chanceOfPar(Habit habit) { return chanceFrom(m_job.start, habit); }
    // The chance with whichever habit suits the job best.
    double bestChance();
    // The finer measure, in bits: -log2 of the chance of par for one who may play any move, but is
    // four times as likely to for each wagon more that its best line settles.
    double luckNeeded();

private:
    struct Line {
        std::vector<State> states;
        // By Habit::countsBays.
        std::array<int, 2> worth;
    };

    int distanceOf(const State& state);
    const std::vector<Line>& linesFrom(const State& state);
    void extend(const Line& line, const State& from, std::vector<Line>& lines) const;
    double chanceFrom(const State& state, Habit habit);
    double luckFrom(const State& state);

    Job m_job;
    Solver m_solver;
    std::map<std::string, std::vector<Line>> m_lines;
    std::map<std::string, double> m_chances;
};

} // namespace goods::appraisal
