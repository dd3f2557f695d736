#include "core/random.h"
#include "games/nodes/rules/code.h"
#include "games/nodes/rules/game.h"
#include "games/nodes/rules/level_set.h"
#include "games/nodes/rules/posts.h"
#include "games/nodes/tools/standards.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace {

using nodes::latticePitch;
using nodes::Point;
using nodes::Points;
using nodes::Puzzle;

struct Recipe {
    int nodes = 0;
    int posts = 0;
    int lamps = 0;
    int par = 0;
    int fixed = 0;
    int dark = 0;
    int screens = 0;
    bool beatsGreed = false;
};

Recipe recipeOf(int number)
{
    constexpr std::array counts{3, 4, 4, 4, 4, 5, 5, 5, 6};
    constexpr std::array pars{1, 1, 2, 2, 2, 3, 3, 3, 4};
    const int group = (number - 1) / nodes::set::groupSize;
    const int place = (number - 1) % nodes::set::groupSize;
    const bool isLate = group > 0;
    const int count = isLate ? 4 + (place + 1) / 4 + (group == 1 && place > 0 && place < 3 ? 1 : 0)
                             : counts.at(place);
    const int par = isLate ? 2 + (place + 1) / 4 : pars.at(place);
    return {.nodes = count,
            .posts = count + 3 + place / 2 + (isLate && place > 0 ? 1 : 0),
            .lamps = count + 1 + place / 3,
            .par = par,
            .fixed = group == 1                ? 1 + place % 2 * (count - par - 1)
                     : group == 3 && place > 6 ? 1
                                               : 0,
            .dark = group == 2                ? 1 + (place + 1) / 3
                    : group == 3 && place > 3 ? 1 + place / 7
                                              : 0,
            .screens = group == 3 ? 1 + (place + 1) / 4 : 0,
            .beatsGreed = number >= 5};
}

class Drawing {
public:
    Drawing(const Recipe& recipe, core::Random& random) : m_recipe(recipe), m_random(random) {}

    std::optional<Puzzle> draw()
    {
        for (int node = 0; node < m_recipe.nodes; ++node) {
            add(m_puzzle.posts, 3 * latticePitch, [](Point) { return 1; });
        }
        m_puzzle.hidden = m_puzzle.posts;
        for (int i = 0; i < m_recipe.screens; ++i) {
            addScreen();
        }
        for (int i = 0; i < m_recipe.lamps; ++i) {
            add(m_puzzle.targets, latticePitch + 10,
                [&](Point lamp) { return isOnBeam(lamp) ? 1 : 0; });
        }
        for (int i = m_recipe.nodes; i < m_recipe.posts; ++i) {
            add(m_puzzle.posts, 2 * latticePitch, [&](Point post) { return luresOf(post); });
        }
        for (int i = 0; i < m_recipe.dark; ++i) {
            add(m_puzzle.dark, latticePitch + 10,
                [&](Point lamp) { return isWellClear(lamp) ? 1 : 0; });
        }
        if (m_failed) {
            return std::nullopt;
        }
        scatter();
        return m_puzzle;
    }

private:
    Point anywhere()
    {
        const int x = 1 + m_random.below(nodes::fieldWidth / latticePitch - 1);
        return {x * latticePitch,
                (1 + m_random.below(nodes::fieldHeight / latticePitch - 1)) * latticePitch};
    }

    // The best of a few free places. One worth 0 will not do.
    template <typename Worth>
    void add(Points& points, int gap, Worth worth)
    {
        Point best;
        int most = 0;
        for (int tries = 0, found = 0; !m_failed && tries < 300 && found < 12; ++tries) {
            const Point point = anywhere();
            const bool isFree = nodes::isClearOf(point, points, gap) &&
                                nodes::isClearOf(point, m_taken, latticePitch + 10) &&
                                std::ranges::none_of(m_puzzle.screens, [&](auto each) {
                                    return nodes::covers(each.from, each.to, 60, point);
                                });
            if (const int value = isFree ? worth(point) : 0; value > 0) {
                ++found;
                best = value > most ? point : best;
                most = std::max(most, value);
            }
        }
        m_failed = m_failed || most == 0;
        points.push_back(best);
        m_taken.push_back(best);
    }

    void addScreen()
    {
        const Point from = anywhere();
        const int across = m_random.below(2) * 2 * latticePitch;
        const nodes::Screen screen{from, {from.x + across, from.y + 2 * latticePitch - across}};
        m_failed = m_failed || !nodes::isOnField(screen.to) ||
                   std::ranges::any_of(m_taken, [&](Point each) {
                       return nodes::covers(screen.from, screen.to, 90, each);
                   });
        m_puzzle.screens.push_back(screen);
        m_taken.insert(m_taken.end(), {screen.from, screen.to});
    }

    bool isWithin(int width, Point lamp) const
    {
        const Points& loop = m_puzzle.hidden;
        for (std::size_t i = 0; i < loop.size(); ++i) {
            if (nodes::covers(loop[i],
                              nodes::reachOf(m_puzzle, loop[i], loop[(i + 1) % loop.size()]), width,
                              lamp)) {
                return true;
            }
        }
        return false;
    }

    // The solution never grazes a lamp: it goes through the middle, or keeps well away.
    bool isOnBeam(Point lamp) const { return isWithin(8, lamp); }
    bool isWellClear(Point lamp) const { return !isWithin(56, lamp); }

    // A spare post tempts by the lines of lamps that it opens.
    int luresOf(Point post) const
    {
        int lures = 1;
        for (const Point other : m_puzzle.posts) {
            lures += nodes::litCount({post, other}, m_puzzle.targets) > 1 ? 1 : 0;
        }
        return lures;
    }

    void scatter()
    {
        std::vector<int> order(m_recipe.nodes);
        std::iota(order.begin(), order.end(), 0);
        m_random.shuffle(order);
        m_puzzle.start = m_puzzle.hidden;
        for (int i = 0; i < m_recipe.par; ++i) {
            const Point post = m_puzzle.posts[m_random.below(m_recipe.posts)];
            const auto moved = nodes::move(m_puzzle, m_puzzle.start, {order[i], post});
            moved ? void(m_puzzle.start = *moved) : void(--i);
        }
        for (int i = 0; i < m_recipe.fixed; ++i) {
            m_puzzle.fixed |= 1U << order[m_recipe.par + i];
        }
        // Or their order would give the solution away.
        for (Points* points : {&m_puzzle.posts, &m_puzzle.targets}) {
            std::ranges::sort(*points, {}, [](Point each) { return std::pair(each.x, each.y); });
        }
    }

    Recipe m_recipe;
    core::Random& m_random;
    Puzzle m_puzzle;
    Points m_taken;
    bool m_failed = false;
};

// No beam of the solution runs through a post, where it would seem to turn.
bool isTidy(const Puzzle& puzzle)
{
    const Points& loop = puzzle.hidden;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Point next = loop[(i + 1) % loop.size()];
        if (std::ranges::any_of(loop, [&](Point each) {
                return each != loop[i] && each != next && nodes::covers(loop[i], next, 50, each);
            })) {
            return false;
        }
    }
    return true;
}

} // namespace

core::LevelRow findNodes(int number, std::uint64_t seed)
{
    const Recipe recipe = recipeOf(number);
    core::Random random(seed, static_cast<std::uint64_t>(number));
    while (true) {
        const std::optional<Puzzle> puzzle = Drawing(recipe, random).draw();
        if (puzzle && isTidy(*puzzle) && nodes::parOf(*puzzle) == recipe.par &&
            nodes::lampsInLine(*puzzle, puzzle->start).size() > 1 &&
            nodes::shortestSolutions(*puzzle) == std::vector(1, puzzle->hidden) &&
            standards::needsItsRules(*puzzle) &&
            standards::greedMakesPar(*puzzle) != recipe.beatsGreed) {
            return {recipe.par, nodes::codeOf(*puzzle)};
        }
    }
}
