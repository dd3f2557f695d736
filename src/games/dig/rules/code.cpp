#include "games/dig/rules/code.h"

#include <algorithm>

namespace dig {
namespace {

// One description of the layout, for writing and for reading. `field` takes a value and its bits.
template <typename Field>
void describe(Site& site, bool isClassic, Field field)
{
    State& state = site.start;
    Board& board = state.board;
    if (!isClassic) {
        state.style =
            field(state.style == Style::Overtime, 1) != 0 ? Style::Overtime : Style::Queued;
    }
    const bool queued = state.style == Style::Queued;
    board.side = field(board.side, 3);
    board.kinds = field(board.kinds, 3);
    for (int cell = 0; cell < board.cells(); ++cell) {
        board.blocks[cell] = static_cast<std::uint8_t>(field(board.blocks[cell], queued ? 4 : 3));
    }
    std::uint64_t seed = 0;
    for (int shift = 48; !queued && shift >= 0; shift -= 16) {
        const auto part = static_cast<std::uint16_t>(state.random.state() >> shift);
        seed |= static_cast<std::uint64_t>(field(part, 16)) << shift;
    }
    state.random = queued ? core::Random(0) : core::Random(seed);
    state.slidesLeft = field(state.slidesLeft, 6);
    state.relics.resize(field(static_cast<int>(state.relics.size()), 3));
    for (Relic& relic : state.relics) {
        relic.cell = field(relic.cell, 6);
        relic.kind = field(relic.kind, 4);
        relic.layers = field(relic.layers, 3);
    }
    if (queued) {
        state.clearsLines = field(state.clearsLines, 1) != 0;
        for (int at = 0; at < queueDepth * board.side; ++at) {
            state.queues[at] = static_cast<std::uint8_t>(field(state.queues[at], 3));
        }
        site.solution.resize(field(static_cast<int>(site.solution.size()), 3));
        for (Slide& each : site.solution) {
            each = {field(each.isRow, 1) != 0, field(each.line, 3), field(each.by + 3, 3) - 3};
        }
    }
}

// Its solution is not checked.
core::Result<Site, core::CodeFault> readAny(std::string_view bytes)
{
    const bool isClassic = !core::codeIn(bytes, queuedPrefix);
    const std::string_view prefix = isClassic ? codePrefix : queuedPrefix;
    const auto code = core::codeIn(bytes, prefix);
    if (!code) {
        return code.error();
    }
    core::Bits bits = core::bitsAfter(prefix, *code);
    Site site;
    describe(site, isClassic, [&](int /*value*/, int count) { return bits.take(count); });
    if (!core::isSameCode(*code, codeOf(site)) || !isSound(site.start)) {
        return core::CodeFault::Mistyped;
    }
    return site;
}

bool holdsItsSolution(const Site& site)
{
    State state = site.start;
    for (const Slide each : site.solution) {
        const auto outcome = slide(state, each);
        if (!outcome) {
            return false;
        }
        state = outcome->state;
    }
    return !site.solution.empty() && isWon(state) && state.slidesLeft == spareSlides;
}

} // namespace

std::string codeOf(const State& state)
{
    return codeOf(Site{state});
}

std::string codeOf(const Site& site)
{
    const bool isClassic = site.start.style == Style::Classic;
    core::Bits bits;
    Site copy = site;
    describe(copy, isClassic, [&](int value, int count) {
        bits.put(value, count);
        return value;
    });
    return core::spell(isClassic ? codePrefix : queuedPrefix, bits);
}

core::Result<State, core::CodeFault> readCode(std::string_view bytes)
{
    const auto site = readAny(bytes);
    if (!site) {
        return site.error();
    }
    return site->start;
}

core::Result<Site, core::CodeFault> readSite(std::string_view bytes)
{
    auto site = readAny(bytes);
    if (site && site->start.style == Style::Queued && !holdsItsSolution(*site)) {
        return core::CodeFault::Mistyped;
    }
    return site;
}

} // namespace dig
