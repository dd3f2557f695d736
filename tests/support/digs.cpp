#include "support/digs.h"

#include "games/dig/rules/proof.h"
#include "games/dig/rules/search.h"
#include "support/rounds.h"

dig::State stateOf(std::string_view blocks)
{
    dig::State state{{0, dig::mostKinds}};
    int cell = 0;
    for (const char digit : blocks) {
        if (digit != ' ') {
            state.board.blocks[cell++] = digit - '0';
        }
    }
    while (state.board.cells() < cell) {
        ++state.board.side;
    }
    return state;
}

std::pair<dig::State, dig::Slide> slideIntoDeadEnd()
{
    support::Rounds rounds(1'000'000);
    for (int seed = 0;; ++seed, ++rounds) {
        dig::State state{{dig::leastSide, dig::mostKinds}, core::Random(seed)};
        state.board = dig::shuffled(state.board, state.random);
        for (const dig::Slide slide : dig::goodSlides(state.board)) {
            if (!dig::hasGoodSlide(dig::slide(state, slide)->waves.back().refilled)) {
                return {state, slide};
            }
        }
    }
}

std::vector<dig::Slide> wayFrom(const dig::State& state)
{
    return state.style == dig::Style::Queued ? dig::prove(state).slides : dig::search(state).slides;
}
