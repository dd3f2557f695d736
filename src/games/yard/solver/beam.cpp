#include "games/yard/solver/beam.h"

#include "games/yard/solver/bounds.h"
#include "games/yard/solver/table.h"

#include <algorithm>

namespace yard::solver {
namespace {

struct Step {
    std::size_t parent = 0;
    Relocation move;
    int bound = 0;
};

// The most promising steps on from `bays` to positions not met before.
std::vector<Step> bestSteps(const std::vector<Bay>& bays, Table& seen, int left, std::size_t width,
                            const core::Budget& budget)
{
    std::vector<Step> steps;
    for (std::size_t parent = 0; parent < bays.size() && !budget.stopped(); ++parent) {
        const Bay& bay = bays[parent];
        for (int pair = 0; pair < bay.tracks() * bay.tracks(); ++pair) {
            const Relocation move{pair / bay.tracks(), pair % bay.tracks()};
            if (!bay.allows(move)) {
                continue;
            }
            Bay next = bay;
            next.relocate(move);
            const int bound = lowerBound(next);
            if (const Table::Key key = seen.keyOf(next); bound < left && seen.boundFor(key) == 0) {
                seen.store(key, 1);
                steps.push_back({parent, move, bound});
            }
        }
    }
    std::stable_sort(steps.begin(), steps.end(),
                     [](const Step& a, const Step& b) { return a.bound < b.bound; });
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
    constexpr std::uint64_t widest = 10'000;
    const auto statesPerWidth = static_cast<std::uint64_t>(known) * bay.tracks() * bay.tracks();
    // A narrow beam often finds nothing at all.
    const std::uint64_t states =
        std::max(budget.states / 20, std::min(budget.states, std::uint64_t{200'000}));
    const auto width = static_cast<std::size_t>(std::min(states / statesPerWidth, widest));

    Table seen(bay);
    std::vector<Bay> bays{bay};
    std::vector<std::vector<Step>> layers;
    for (int left = known - 1; !bays.empty() && !budget.stopped(); --left) {
        if (bays.front().isEmpty()) {
            return lineToBest(layers);
        }
        layers.push_back(bestSteps(bays, seen, left, width, budget));
        std::vector<Bay> following;
        for (const Step& step : layers.back()) {
            following.push_back(bays[step.parent]);
            following.back().relocate(step.move);
        }
        bays = std::move(following);
    }
    return std::nullopt;
}

} // namespace yard::solver
