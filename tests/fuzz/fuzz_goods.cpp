#include "core/typed_text.h"
#include "games/goods/goods_words.h"
#include "games/goods/rules/solver.h"
#include "session/game_info.h"

#include <cstdlib>

namespace goods_game {
GameInfo info();
}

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
    goods_game::info().findCodes(QString::fromStdString(core::plainText(bytes)));
    if (const auto moves = goods::readMoves(bytes)) {
        require(goods::readMoves(goods::nameOf(*moves)) == moves);
    }
    const auto job = goods::readCode(bytes);
    if (!job) {
        require(!GoodsWords::error(job.error()).isEmpty());
        return 0;
    }
    require(*goods::readCode(goods::codeOf(*job)) == *job);
    const goods::Solution solution = goods::solve(job->yard, job->start, {.states = 1000});
    const auto end = goods::moveAll(job->yard, job->start, solution.moves);
    require(end && goods::isDone(job->yard, *end) == (solution.solvable == true));
    return 0;
}
