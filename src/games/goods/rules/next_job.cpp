#include "games/goods/rules/next_job.h"

#include <algorithm>
#include <array>

namespace goods {
namespace {

// The yard with orders of the same shapes that this position meets, if it has as many wagons there.
std::optional<Yard> orderedAs(Yard yard, const State& state)
{
    for (std::size_t i = 0; i < yard.tracks.size(); ++i) {
        Track& track = yard.tracks[i];
        if (track.order != Order::None) {
            if (state.tracks[i].size() != track.wanted.size()) {
                return std::nullopt;
            }
            track.wanted = isMet(track, state.tracks[i]) ? track.wanted : state.tracks[i];
        }
    }
    auto& [wanted, only] = yard.train;
    for (int track = 0; track <= std::ssize(yard.tracks); ++track) {
        const bool mayStand =
            only == 0 ? track == 0 || yard.tracks[track - 1].order == Order::None : only == track;
        if (wanted.empty() || (mayStand && coupledAt(yard, state, track).size() == wanted.size())) {
            wanted = wanted.empty() ? wanted : coupledAt(yard, state, track);
            return yard;
        }
    }
    return std::nullopt;
}

// The orders are read off a position that the engine has wandered to, so they can be met.
std::optional<Yard> wander(const Job& job, int moves, core::Random& random,
                           const core::Budget& budget)
{
    constexpr int mostBeyond = 20'000;
    State state = job.start;
    for (int made = 0; made < moves + mostBeyond && !budget.stopped(); ++made) {
        const std::vector<Move> legal = legalMoves(job.yard, state);
        if (legal.empty()) {
            break;
        }
        state = shifted(job.yard, std::move(state),
                        legal[random.below(static_cast<int>(legal.size()))]);
        if (auto yard = made >= moves ? orderedAs(job.yard, state) : std::nullopt;
            yard && *yard != job.yard && !isDone(*yard, job.start)) {
            return yard;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Puzzle> nextJob(const Job& job, int grade, core::Random& random,
                              const core::Budget& budget)
{
    constexpr int mostTries = 16;
    const std::size_t wanted = grade == 0 ? 1 : 9;
    // In a large yard a few jobs must do, or the player would wait.
    const std::uint64_t mostWork = 2 * budget.states;
    std::vector<Puzzle> found;
    std::uint64_t work = 0;
    int moves = 4000;
    for (int tries = 0;
         tries < mostTries && found.size() < wanted && (found.empty() || work < mostWork);
         ++tries) {
        const std::optional<Yard> yard = wander(job, moves, random, budget);
        if (!yard) {
            break;
        }
        Solution solution = solve(*yard, job.start, budget);
        work += solution.states;
        if (solution.proven) {
            found.push_back({{*yard, job.start}, {std::move(solution.moves), true}});
        } else {
            // Orders that lie nearer can be proved.
            moves /= 3;
        }
    }
    if (found.empty() || budget.stopped()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(found, {}, &Puzzle::par);
    constexpr std::array<std::size_t, 4> eighths{0, 1, 4, 8};
    return found[(found.size() - 1) * eighths.at(grade) / 8];
}

std::vector<Puzzle> chainFrom(Job job, int count, int grade, core::Random& random,
                              const core::Budget& budget)
{
    std::vector<Puzzle> chain;
    while (std::ssize(chain) < count) {
        std::optional<Puzzle> next = nextJob(job, grade, random, budget);
        if (!next) {
            break;
        }
        job = finished(*next);
        chain.push_back(std::move(*next));
    }
    return chain;
}

Job finished(const Puzzle& puzzle)
{
    Job job{puzzle.job.yard, *moveAll(puzzle.job.yard, puzzle.job.start, puzzle.solution.moves)};
    job.start.count = 0;
    return job;
}

} // namespace goods
