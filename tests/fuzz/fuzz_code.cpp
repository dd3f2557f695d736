#include "games/dig/rules/code.h"
#include "games/nodes/rules/code.h"
#include "games/yard/rules/solver.h"
#include "games/yard/yard_words.h"

#include <cstdlib>

namespace {

void require(bool holds)
{
    if (!holds) {
        std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string_view bytes(data, size);
    if (const auto moves = yard::readMoves(bytes)) {
        require(yard::readMoves(yard::nameOf(*moves)) == moves);
    }
    if (const auto site = dig::readSite(bytes)) {
        require(dig::isSound(site->start) &&
                dig::readSite(dig::codeOf(*site))->start == site->start);
    }
    if (const auto puzzle = nodes::readCode(bytes)) {
        require(*nodes::readCode(nodes::codeOf(*puzzle)) == *puzzle);
    }
    const auto state = yard::readCode(bytes);
    if (!state) {
        require(!YardWords::error(state.error()).isEmpty());
        return 0;
    }
    require(*yard::readCode(yard::codeOf(*state)) == *state);
    const yard::Solution solution = yard::solve(*state, {.states = 300});
    require(solution.solvable == yard::isSolvable(*state));
    require(solution.solvable == yard::isSolved(*yard::moveAll(*state, solution.moves)));
    return 0;
}
