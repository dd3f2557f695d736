#include "games/goods/rules/inglenook.h"
#include "games/maze/rules/generator.h"
#include "games/maze/rules/solver.h"
#include "games/yard/rules/levels.h"
#include "games/yard/rules/solvability.h"
#include "games/yard/rules/solver.h"
#include "support/jobs.h"
#include "support/large_layouts.h"
#include "support/mazes.h"
#include "support/yards.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace {

// Times each of `count` cases alone, and reports their spread.
template <typename Case>
void timeEach(benchmark::State& state, std::size_t count, Case runCase)
{
    std::vector<double> milliseconds;
    while (state.KeepRunning()) {
        milliseconds.clear();
        for (std::size_t index = 0; index < count; ++index) {
            const auto begin = std::chrono::steady_clock::now();
            benchmark::DoNotOptimize(runCase(index));
            const std::chrono::duration<double, std::milli> taken =
                std::chrono::steady_clock::now() - begin;
            milliseconds.push_back(taken.count());
        }
    }
    std::sort(milliseconds.begin(), milliseconds.end());
    state.counters["median_ms"] = milliseconds[count / 2];
    state.counters["p99_ms"] = milliseconds[count * 99 / 100];
    state.counters["worst_ms"] = milliseconds.back();
}

void dealLevel12(benchmark::State& state)
{
    timeEach(state, 200, [](std::size_t seed) { return yard::deal(seed, 12); });
}

void solveAfter30RandomMoves(benchmark::State& state)
{
    core::Random random(1);
    std::vector<yard::State> positions;
    positions.reserve(1200);
    for (int seed = 0; seed < 1200; ++seed) {
        positions.push_back(support::wander(random, yard::start(seed, seed % 12 + 1), 30));
    }
    timeEach(state, positions.size(), [&](std::size_t i) { return yard::solve(positions[i]); });
}

void solveHardYards(benchmark::State& state)
{
    const auto rows = support::table("hard.tsv");
    timeEach(state, rows.size(),
             [&](std::size_t i) { return yard::solve(support::yardOf(rows[i][0])); });
}

// Two sidings are the hardest case for a player's own yard.
void solveShuffledYards(benchmark::State& state, const std::vector<int>& sidings)
{
    constexpr std::size_t count = 500;
    core::Random random(1);
    int pastBudget = 0;
    timeEach(state, count, [&](std::size_t) {
        return pastBudget +=
               yard::solve(yard::solvableShuffle(sidings, 20, random), {core::Budget::unlimited})
                           .states > core::Budget::standard
                   ? 1
                   : 0;
    });
    state.counters["past_budget"] = pastBudget;
}

// From anywhere in Inglenook 5-3-3, each by a search of its own.
void solveInglenook(benchmark::State& state, std::size_t count, bool plainly)
{
    const goods::Job job = support::jobOf(support::hardestInglenook);
    std::vector<goods::State> positions = support::reachable(job);
    core::Random(1).shuffle(positions);
    timeEach(state, count, [&](std::size_t i) {
        return plainly ? support::fewestMoves(job.yard, positions[i]).value_or(0)
                       : std::ssize(goods::solve(job.yard, positions[i]).moves);
    });
}

// The peak is the process's, so run each shape alone to read it.
void solveLargeLayouts(benchmark::State& state)
{
    const char* shape = support::largeShapes.at(state.range());
    core::Random random(1);
    timeEach(state, 100, [&](std::size_t) {
        const goods::Job job = support::largeJob(shape, random);
        const goods::Solution found = goods::solve(job.yard, job.start);
        return ++state
                     .counters[found.proven              ? "proven"
                               : found.solvable == false ? "impossible"
                               : found.solvable          ? "unproven"
                                                         : "unknown"]
                     .value;
    });
    state.SetLabel(shape);
#ifdef __linux__
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
#endif
}

void dealHardInglenook(benchmark::State& state)
{
    timeEach(state, 200, [](std::size_t seed) { return goods::deal(seed, 2, 3); });
}

void solveClassicMaze(benchmark::State& state)
{
    const maze::Board board = support::classic(static_cast<int>(state.range()));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(maze::solve(board, {maze::standardStates}, maze::Counting::Yes));
    }
}

void generateMaze(benchmark::State& state)
{
    const auto grade = static_cast<int>(state.range());
    timeEach(state, 100, [grade](std::size_t seed) { return maze::generate(seed, grade); });
}

} // namespace

BENCHMARK(dealLevel12)->Unit(benchmark::kMillisecond);
BENCHMARK(solveAfter30RandomMoves)->Unit(benchmark::kMillisecond);
BENCHMARK(solveHardYards)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveShuffledYards, twoSidings, std::vector({7, 6}))
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveShuffledYards, twoLongSidings, std::vector({9, 8}))
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveShuffledYards, threeSidings, std::vector({5, 4, 4}))
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveInglenook, many, 5000, false)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveInglenook, few, 50, false)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solveInglenook, fewPlainly, 50, true)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(solveLargeLayouts)
    ->DenseRange(0, support::largeShapes.size() - 1)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(dealHardInglenook)->Unit(benchmark::kMillisecond);
BENCHMARK(solveClassicMaze)->DenseRange(0, 6)->Unit(benchmark::kMillisecond);
BENCHMARK(generateMaze)->DenseRange(1, maze::lastGrade)->Unit(benchmark::kMillisecond);
