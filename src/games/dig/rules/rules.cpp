#include "games/dig/rules/rules.h"

#include <algorithm>

namespace dig {
namespace {

constexpr int pointsForABlock = 10;
constexpr int mostScore = 999'999'999;

bool hasClearingRun(const Board& board, Slide line)
{
    int run = 0;
    for (int place = 0; place < board.side && run < clearingRun; ++place) {
        const int kind = board.blocks[cellOn(board, line, place)];
        run = place > 0 && kind < rock && kind == board.blocks[cellOn(board, line, place - 1)]
                  ? run + 1
                  : 1;
    }
    return run == clearingRun;
}

std::uint64_t struckBy(const State& state, const Sets& sets)
{
    const Board& board = state.board;
    std::uint64_t struck = 0;
    for (int index = 0; index < 2 * board.side; ++index) {
        const Slide line{index < board.side, index % board.side};
        const bool cleared = state.clearsLines && hasClearingRun(board, line);
        for (int place = 0; place < board.side; ++place) {
            const int cell = cellOn(board, line, place);
            const bool touched =
                (place > 0 && sets.vanishes(cellOn(board, line, place - 1))) ||
                (place + 1 < board.side && sets.vanishes(cellOn(board, line, place + 1)));
            struck |=
                cleared || (touched && board.blocks[cell] == rock) ? std::uint64_t{1} << cell : 0;
        }
    }
    return struck;
}

void refillFromQueues(Board& board, Cells& queues)
{
    for (int cell = board.cells() - 1; cell >= 0; --cell) {
        if (board.blocks[cell] == hole) {
            const int column = cell % board.side;
            board.blocks[cell] = queues[column] == hole ? rubble : queues[column];
            for (int row = 0; row < queueDepth; ++row) {
                queues[row * board.side + column] = queues[(row + 1) * board.side + column];
            }
        }
    }
}

Wave playWave(State& state, Sets sets, int number)
{
    sets.struck = state.style == Style::Queued ? struckBy(state, sets) : 0;
    Wave wave{state.board, sets};
    for (const int size : sets.sizes) {
        wave.slidesEarned += state.style == Style::Overtime ? slidesEarnedBy(size) : 0;
    }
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
    state.style == Style::Queued ? refillFromQueues(state.board, state.queues)
                                 : refill(state.board, state.random);
    wave.queues = state.queues;
    wave.refilled = state.board;
    return wave;
}

bool areQueuesSound(const State& state)
{
    const Board& board = state.board;
    for (int at = 0; at < std::ssize(state.queues); ++at) {
        const bool mayHold = state.style == Style::Queued && at < queueDepth * board.side &&
                             (at < board.side || state.queues[at - board.side] != hole);
        if (state.queues[at] > (mayHold ? board.kinds : 0)) {
            return false;
        }
    }
    return true;
}

bool isSound(const Board& board, bool queued)
{
    return board.side >= leastSide && board.side <= mostSide && board.kinds >= leastKinds &&
           board.kinds <= mostKinds &&
           std::all_of(board.blocks.begin(), board.blocks.begin() + board.cells(),
                       [&](int kind) {
                           return kind != hole && (kind <= board.kinds ||
                                                   (queued && (kind == rock || kind == rubble)));
                       }) &&
           !setsOf(board).anyVanishes() && (queued || hasGoodSlide(board));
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
    if (isLocked(state.board, slide)) {
        return Refusal::Locked;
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
    next.slidesLeft = std::max(0, next.slidesLeft - 1);
    for (const Wave& wave : outcome.waves) {
        next.slidesLeft = std::min(next.slidesLeft + wave.slidesEarned, mostSlides);
    }
    if (next.style != Style::Queued && !hasGoodSlide(next.board)) {
        next.board = shuffled(next.board, next.random);
        outcome.reshuffled = true;
    }
    return outcome;
}

int slidesEarnedBy(int size)
{
    return std::max(0, size - 4);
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
    return state.style == Style::Overtime && state.slidesLeft == 0;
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
    const bool queued = state.style == Style::Queued;
    const bool overtime = state.style == Style::Overtime;
    return isSound(state.board, queued) && areQueuesSound(state) &&
           (queued || !state.clearsLines) &&
           (state.style == Style::Classic || state.relics.empty() == overtime) &&
           lastCell < state.board.cells() && std::ssize(state.relics) <= mostRelics &&
           state.slidesLeft >= 0 &&
           state.slidesLeft <= (state.relics.empty() && !overtime ? 0 : mostSlides) &&
           state.score >= 0 && state.score <= mostScore;
}

} // namespace dig
