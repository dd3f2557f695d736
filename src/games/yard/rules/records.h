#pragma once

#include "core/days.h"
#include "games/yard/rules/game.h"

#include <map>
#include <set>

namespace yard {

// What a player has achieved. Records only ever get better, so two copies merge without loss.
struct Records {
    std::set<int> reached;
    // The best result of each level and of each day. One that was shown more than a move earns its
    // star and keeps a streak going, but is no personal best.
    std::map<int, LevelResult> levels;
    std::map<int, LevelResult> days;
    // The days that were solved only after their date.
    std::set<int> late{};

    bool operator==(const Records&) const = default;
};

Records merged(Records records, const Records& other);
// What standing at this position proves.
Records achievedBy(const Position& position);

core::Days daysOf(const Records& records);

} // namespace yard
