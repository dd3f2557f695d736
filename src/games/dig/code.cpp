#include "games/dig/code.h"

namespace dig {
namespace {

// One description of the layout, for writing and for reading. `field` takes a value and its bits.
template <typename Field>
void describe(State& state, Field field)
{
    Board& board = state.board;
    board.side = field(board.side, 3);
    board.kinds = field(board.kinds, 3);
    for (int cell = 0; cell < board.cells(); ++cell) {
        board.blocks[cell] = static_cast<std::uint8_t>(field(board.blocks[cell], 3));
    }
    std::uint64_t seed = 0;
    for (int shift = 48; shift >= 0; shift -= 16) {
        const auto part = static_cast<std::uint16_t>(state.random.state() >> shift);
        seed |= static_cast<std::uint64_t>(field(part, 16)) << shift;
    }
    state.random = core::Random(seed);
    state.slidesLeft = field(state.slidesLeft, 6);
    state.relics.resize(field(static_cast<int>(state.relics.size()), 3));
    for (Relic& relic : state.relics) {
        relic.cell = field(relic.cell, 6);
        relic.kind = field(relic.kind, 4);
        relic.layers = field(relic.layers, 3);
    }
}

} // namespace

std::string codeOf(const State& state)
{
    core::Bits bits;
    State copy = state;
    describe(copy, [&](int value, int count) {
        bits.put(value, count);
        return value;
    });
    return core::spell(codePrefix, bits);
}

core::Result<State, core::CodeFault> readCode(std::string_view bytes)
{
    const auto code = core::codeIn(bytes, codePrefix);
    if (!code) {
        return code.error();
    }
    core::Bits bits = core::bitsAfter(codePrefix, *code);
    State state;
    describe(state, [&](int /*value*/, int count) { return bits.take(count); });
    if (!core::isSameCode(*code, codeOf(state)) || !isSound(state)) {
        return core::CodeFault::Mistyped;
    }
    return state;
}

} // namespace dig
