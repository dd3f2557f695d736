#include "games/dig/rules/search.h"

#include <algorithm>
#include <cstdlib>

namespace dig {
namespace {

constexpr std::size_t beamWidth = 40;

struct Line {
    State state;
    std::vector<Slide> slides;
};

bool isBetter(const Line& a, const Line& b)
{
    return std::pair(layersLeft(a.state.relics), -a.state.score) <
           std::pair(layersLeft(b.state.relics), -b.state.score);
}

std::vector<Line> extended(const std::vector<Line>& beam)
{
    std::vector<Line> next;
    for (const Line& line : beam) {
        for (const Slide good : goodSlides(line.state.board)) {
            if (const auto outcome = slide(line.state, good)) {
                next.push_back({outcome->state, line.slides});
                next.back().slides.push_back(good);
            }
        }
    }
    std::stable_sort(next.begin(), next.end(), isBetter);
    next.resize(std::min(next.size(), beamWidth));
    return next;
}

} // namespace

Plan search(const State& state, const core::Budget& budget)
{
    Plan plan;
    for (std::vector<Line> beam = extended({{state, {}}}); !beam.empty() && !budget.stopped();
         beam = extended(beam)) {
        const Line& best = beam.front();
        if (isWon(best.state)) {
            return {best.slides, true};
        }
        plan.slides = {best.slides.front()};
        if (state.relics.empty() || std::ssize(best.slides) == mostSlides) {
            break;
        }
    }
    return plan;
}

Slide plainestSlide(const State& state)
{
    Slide best;
    int most = 0;
    for (const Slide good : goodSlides(state.board)) {
        const Sets sets = setsOf(slid(state.board, good));
        int worth = state.board.side - std::abs(good.by);
        for (const Relic& relic : state.relics) {
            worth += relic.layers > 0 && sets.vanishes(relic.cell) ? state.board.side : 0;
        }
        if (worth > most) {
            best = good;
            most = worth;
        }
    }
    return best;
}

} // namespace dig
