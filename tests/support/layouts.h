#pragma once

#include "games/goods/goods_rails.h"
#include "games/goods/rules/branch_line.h"
#include "games/goods/rules/game.h"
#include "games/yard/rules/levels.h"
#include "games/yard/yard_rails.h"

#include <numeric>

namespace support {

// Those of the Branch Line's 96 jobs, and then of the sorting yard's 12 levels.
inline std::vector<railway::RailPlan> everyPlan()
{
    std::vector<railway::RailPlan> plans;
    for (const auto& entry : goods::line::jobs()) {
        GoodsRails rails;
        const goods::Job& job = entry.job;
        rails.show(job.yard, job.start, goods::numbered(job.start), {}, entry.stop);
        plans.push_back(rails.plan());
    }
    for (int level = 1; level <= yard::lastLevel; ++level) {
        const yard::Level& shape = yard::levelOf(level);
        yard::Train train(static_cast<std::size_t>(shape.wagons));
        std::iota(train.begin(), train.end(), 1);
        plans.push_back(yard_rails::planOf(yard::freshYard(shape.sidings, train)));
        plans.back().mayFold = true;
    }
    return plans;
}

} // namespace support
