#include "games/dig/rules.h"

#include <algorithm>

namespace dig {
namespace {

constexpr int pointsForABlock = 10;
constexpr int mostScore = 999'999'999;

Wave playWave(State& state, const Sets& sets, int number)
{
    Wave wave{state.board, sets};
    for (int cell = 0; cell < state.board.cells(); ++cell) {
        wave.score += sets.vanishes(cell) ? pointsForABlock * number : 0;
    }
    for (Relic& relic : state.relics) {
        relic.layers -= relic.layers > 0 && sets.vanishes(relic.cell) ? 1 : 0;
    }
    wave.relics = state.relics;
    state.score = std::min(state.score + wave.score, mostScore);

    blank(state.board, sets);
    drop(state.board, wave.falls);
    wave.dropped = state.board;
    refill(state.board, state.random);
    wave.refilled = state.board;
    return wave;
}

bool isSound(const Board& board)
{
    return board.side >= leastSide && board.side <= mostSide && board.kinds >= leastKinds &&
           board.kinds <= mostKinds &&
           std::all_of(board.blocks.begin(), board.blocks.begin() + board.cells(),
                       [&](int kind) { return kind != hole && kind <= board.kinds; }) &&
           !setsOf(board).anyVanishes() && hasGoodSlide(board);
}

} // namespace

core::Result<Outcome, Refusal> slide(const State& state, Slide slide)
{
    if (isWon(state) || isLost(state)) {
        return Refusal::GameOver;
    }
    if (slide.line < 0 || slide.line >= state.board.side) {
        return Refusal::UnknownLine;
    }
    Outcome outcome{state};
    State& next = outcome.state;
    next.board = slid(state.board, slide);
    for (Sets sets = setsOf(next.board); sets.anyVanishes(); sets = setsOf(next.board)) {
        outcome.waves.push_back(playWave(next, sets, static_cast<int>(outcome.waves.size()) + 1));
    }
    if (outcome.waves.empty()) {
        return Refusal::NoSet;
    }
    next.slidesLeft -= next.relics.empty() ? 0 : 1;
    if (!hasGoodSlide(next.board)) {
        next.board = shuffled(next.board, next.random);
        outcome.reshuffled = true;
    }
    return outcome;
}

int layersLeft(const Relics& relics)
{
    int layers = 0;
    for (const Relic& relic : relics) {
        layers += relic.layers;
    }
    return layers;
}

bool isWon(const State& state)
{
    return !state.relics.empty() && layersLeft(state.relics) == 0;
}

bool isLost(const State& state)
{
    return state.slidesLeft == 0 && layersLeft(state.relics) > 0;
}

bool isSound(const State& state)
{
    int lastCell = -1;
    for (const Relic& relic : state.relics) {
        if (relic.cell <= lastCell || relic.kind < 0 || relic.kind >= relicKinds ||
            relic.layers < 0 || relic.layers > mostLayers) {
            return false;
        }
        lastCell = relic.cell;
    }
    return isSound(state.board) && lastCell < state.board.cells() &&
           std::ssize(state.relics) <= mostRelics && state.slidesLeft >= 0 &&
           state.slidesLeft <= (state.relics.empty() ? 0 : mostSlides) && state.score >= 0 &&
           state.score <= mostScore;
}

} // namespace dig
