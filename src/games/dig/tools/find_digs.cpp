#include "games/dig/rules/code.h"
#include "games/dig/rules/level_set.h"
#include "games/dig/rules/proof.h"
#include "games/dig/tools/standards.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace {

struct Recipe {
    int side = 0;
    int kinds = 0;
    int par = 0;
    int relics = 0;
    int rocks = 0;
    bool clearsLines = false;
    // How many ways may make par.
    std::uint64_t mostWays = 0;
    bool teaches = false;
};

Recipe recipeOf(int number)
{
    constexpr std::array pars{3, 3, 3, 3, 4, 4, 3, 3, 4, 4, 5, 5,
                              3, 3, 4, 4, 5, 5, 3, 4, 5, 5, 6, 6};
    const int group = (number - 1) / dig::set::groupSize;
    const int place = (number - 1) % dig::set::groupSize;
    const int par = pars.at(number - 1);
    const bool isLarge = group > 1 && place % 2 == 1 && par < 6;
    return {.side = isLarge ? 6 : 5,
            .kinds = isLarge || par > 4 ? 7 : 6,
            .par = par,
            .relics = number == 1 ? 2 : std::min(par, 2 + (place + group) / 2),
            .rocks = group % 2 == 1 ? 1 + place / 3 : 0,
            .clearsLines = group > 1,
            .mostWays = number == 1                         ? 1000U
                        : standards::wantsForesight(number) ? 30U
                                                            : 8U,
            .teaches = place == 0 || number == dig::set::chainLesson};
}

dig::State draw(const Recipe& recipe, core::Random& random)
{
    dig::State state{.board = dig::shuffled({recipe.side, recipe.kinds}, random),
                     .slidesLeft = recipe.par,
                     .style = dig::Style::Queued,
                     .clearsLines = recipe.clearsLines};
    for (int at = 0; at < dig::queueDepth * recipe.side; ++at) {
        state.queues[at] = static_cast<std::uint8_t>(1 + random.below(recipe.kinds));
    }
    for (int i = 0; i < recipe.rocks; ++i) {
        state.board.blocks[recipe.side + random.below(state.board.cells() - recipe.side)] =
            dig::rock;
    }
    return state;
}

// Buries the relics where a random line of par slides digs, and takes that line as the solution.
bool bury(dig::Site& site, const Recipe& recipe, int number, core::Random& random)
{
    dig::State& start = site.start;
    dig::State state = start;
    state.relics = {{0, 0, 1000}};
    std::vector<int> hits(start.board.cells());
    for (int made = 0; made < recipe.par; ++made) {
        const std::vector<dig::Slide> slides = dig::goodSlides(state.board);
        if (slides.empty()) {
            return false;
        }
        site.solution.push_back(slides[random.below(static_cast<int>(slides.size()))]);
        const dig::Outcome outcome = *dig::slide(state, site.solution.back());
        for (const dig::Wave& wave : outcome.waves) {
            for (int cell = 0; cell < start.board.cells(); ++cell) {
                hits[cell] += wave.sets.vanishes(cell) ? 1 : 0;
            }
        }
        state = outcome.state;
    }
    std::vector<int> cells(hits.size());
    std::iota(cells.begin(), cells.end(), 0);
    std::erase_if(
        cells, [&](int cell) { return hits[cell] == 0 || start.board.blocks[cell] == dig::rock; });
    random.shuffle(cells);
    cells.resize(std::min<std::size_t>(cells.size(), recipe.relics));
    for (const int cell : cells) {
        // Each dig brings a new relic to the shelf.
        const int kind =
            std::max(0, number - 1 - static_cast<int>(start.relics.size())) % dig::relicKinds;
        start.relics.push_back({cell, kind, std::min(hits[cell], 3)});
    }
    std::ranges::sort(start.relics, {}, &dig::Relic::cell);
    return std::ssize(start.relics) == recipe.relics;
}

// A person can follow its chains. The first dig has none, and a lesson begins with its idea.
bool canBePlanned(const dig::Site& site, const Recipe& recipe, int number)
{
    const std::vector<int> waves = standards::wavesOf(site);
    const int longest = std::ranges::max(waves);
    const dig::Aim first = dig::aimOf(site.start, *dig::slide(site.start, site.solution.front()));
    const dig::Aim idea = recipe.clearsLines ? dig::Aim::ClearLine
                          : recipe.rocks > 0 ? dig::Aim::BreakRock
                          : number == 1      ? dig::Aim::Uncover
                                             : dig::Aim::Chain;
    const int most = number == 1 ? 1 : recipe.teaches || number < 5 ? 2 : 3;
    return longest <= most && (recipe.teaches ? first == idea : longest > 1);
}

} // namespace

core::LevelRow findDig(int number, std::uint64_t seed)
{
    const Recipe recipe = recipeOf(number);
    core::Random random(seed, static_cast<std::uint64_t>(number));
    while (true) {
        dig::Site site{draw(recipe, random)};
        // The proof is slow, so the random line must pass first.
        if (!bury(site, recipe, number, random) || !canBePlanned(site, recipe, number) ||
            !standards::needsItsRules(site)) {
            continue;
        }
        const dig::Proof proof = dig::prove(site.start, {}, recipe.par);
        site.solution = proof.slides;
        site.start.slidesLeft += dig::spareSlides;
        if (std::ssize(proof.slides) == recipe.par && proof.complete &&
            proof.ways <= recipe.mostWays && canBePlanned(site, recipe, number) &&
            standards::needsItsRules(site) &&
            standards::greedMakesPar(site.start, recipe.par) == (number < 4) &&
            (!standards::wantsForesight(number) || standards::foresightWins(site.start))) {
            return {recipe.par, dig::codeOf(site)};
        }
    }
}
