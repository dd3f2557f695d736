#include "games/yard/rules/solver/beam.h"

#include "games/yard/rules/solver/bounds.h"
#include "games/yard/rules/solver/table.h"

#include <algorithm>

namespace yard::solver {
namespace {

struct Step {
    std::size_t parent = 0;
    Relocation move;
    int rank = 0;
};

// The bound falls further short of the truth, the more wagons there are.
int rankOf(const Bay& bay, int bound)
{
    return 4 * bound - bay.due();
}

// The most promising steps on from `bays` to positions not met before.
std::vector<Step> bestSteps(std::vector<Bay>& bays, Table& seen, int left, std::size_t width,
                            const core::Budget& budget)
{
    std::vector<Step> steps;
    for (std::size_t parent = 0; parent < bays.size() && !budget.stopped(); ++parent) {
        Bay& bay = bays[parent];
        for (int pair = 0; pair < bay.tracks() * bay.tracks(); ++pair) {
            const Relocation move{pair / bay.tracks(), pair % bay.tracks()};
            if (!bay.allows(move)) {
                continue;
            }
            const Bay::Undo undo = bay.undoOf(move);
            bay.relocate(move);
            if (const Table::Key key = seen.keyOf(bay); seen.boundFor(key) == 0) {
                if (const int bound = bestBound(bay, left - 1).relocations; bound < left) {
                    seen.store(key, 1);
                    steps.push_back({parent, move, rankOf(bay, bound)});
                }
            }
            bay.restore(undo);
        }
    }
    std::stable_sort(steps.begin(), steps.end(),
                     [](const Step& a, const Step& b) { return a.rank < b.rank; });
    steps.resize(std::min(steps.size(), width));
    steps.shrink_to_fit();
    return steps;
}

std::vector<Relocation> lineToBest(const std::vector<std::vector<Step>>& layers)
{
    std::vector<Relocation> line(layers.size());
    std::size_t index = 0;
    for (std::size_t depth = layers.size(); depth-- > 0;) {
        line[depth] = layers[depth][index].move;
        index = layers[depth][index].parent;
    }
    return line;
}

} // namespace

std::optional<std::vector<Relocation>> beamBelow(const Bay& bay, int known,
                                                 const core::Budget& budget)
{
    // A narrow beam often finds nothing at all.
    return beamWithin(bay, known,
                      std::max(budget.states / 20, std::min(budget.states, std::uint64_t{200'000})),
                      budget);
}

std::optional<std::vector<Relocation>> beamWithin(const Bay& bay, int known, std::uint64_t states,
                                                  const core::Budget& budget)
{
    constexpr std::uint64_t widest = 10'000;
    const auto statesPerWidth = static_cast<std::uint64_t>(known) * bay.tracks() * bay.tracks();
    const auto width = static_cast<std::size_t>(std::min(states / statesPerWidth, widest));

    Table seen(bay);
    std::vector<Bay> bays{bay};
    std::vector<Bay> following;
    std::vector<std::vector<Step>> layers;
    for (int left = known - 1; !bays.empty() && !budget.stopped(); --left) {
        // A solved bay has the best rank of all.
        if (bays.front().isEmpty()) {
            return lineToBest(layers);
        }
        layers.push_back(bestSteps(bays, seen, left, width, budget));
        following.clear();
        for (const Step& step : layers.back()) {
            following.push_back(bays[step.parent]);
            following.back().relocate(step.move);
        }
        std::swap(bays, following);
    }
    return std::nullopt;
}

} // namespace yard::solver
