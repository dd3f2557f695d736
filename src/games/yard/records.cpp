#include "games/yard/records.h"

#include <tuple>

namespace yard {
namespace {

// A level's yards differ, so results compare by their distance from par, then by the harder yard.
auto rankOf(const LevelResult& result)
{
    return std::tuple(result.helped, result.moves - result.par, -result.par);
}

void keepBest(std::map<int, LevelResult>& best, const std::map<int, LevelResult>& others)
{
    for (const auto& [key, result] : others) {
        LevelResult& kept = best.try_emplace(key, result).first->second;
        if (rankOf(result) < rankOf(kept)) {
            kept = result;
        }
    }
}

} // namespace

Records merged(Records records, const Records& other)
{
    records.reached.insert(other.reached.begin(), other.reached.end());
    keepBest(records.levels, other.levels);
    keepBest(records.days, other.days);
    return records;
}

Records achievedBy(const Position& position)
{
    const Setup& setup = *position.setup;
    Records records;
    if (setup.mode == Mode::Run) {
        records.reached = {setup.level, currentLevel(runOf(position))};
    }
    if (isSolved(position.yard) && setup.mode == Mode::Daily) {
        records.days[setup.day] = resultOf(position);
    } else if (isSolved(position.yard) && setup.mode != Mode::Own) {
        records.levels[setup.level] = resultOf(position);
    }
    return records;
}

int streak(const Records& records, int today)
{
    const int last = records.days.contains(today) ? today : today - 1;
    int days = 0;
    while (records.days.contains(last - days)) {
        ++days;
    }
    return days;
}

} // namespace yard
