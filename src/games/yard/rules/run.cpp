#include "games/yard/rules/run.h"

#include <algorithm>

namespace yard {
namespace {

int nextUncleared(const Run& run)
{
    return run.firstLevel + static_cast<int>(run.cleared.size());
}

} // namespace

int starsFor(const LevelResult& result)
{
    return core::starsFor(result.moves, result.par, result.target(), result.help);
}

int currentLevel(const Run& run)
{
    return std::min(nextUncleared(run), lastLevel);
}

bool isComplete(const Run& run)
{
    return nextUncleared(run) > lastLevel;
}

Run advance(Run run, int moves, int par, core::Help help)
{
    if (!isComplete(run)) {
        run.cleared.push_back({currentLevel(run), moves, par, help});
    }
    return run;
}

Report report(const Run& run)
{
    Report summary{.levels = run.cleared};
    for (const LevelResult& result : run.cleared) {
        summary.moves += result.moves;
        summary.targets += result.target();
        summary.stars += starsFor(result);
    }
    summary.won = isComplete(run) && summary.moves <= summary.targets;
    return summary;
}

int rankFor(int stars)
{
    return static_cast<int>(std::count_if(rankStars.begin() + 1, rankStars.end(),
                                          [&](int least) { return stars >= least; }));
}

int weakestLevel(const Run& run)
{
    const auto worst = std::min_element(run.cleared.begin(), run.cleared.end(),
                                        [](const LevelResult& a, const LevelResult& b) {
                                            return std::pair(starsFor(a), a.par - a.moves) <
                                                   std::pair(starsFor(b), b.par - b.moves);
                                        });
    return worst != run.cleared.end() && starsFor(*worst) < 3 ? worst->level : 0;
}

} // namespace yard
