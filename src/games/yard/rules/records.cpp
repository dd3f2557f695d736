#include "games/yard/rules/records.h"

#include <tuple>

namespace yard {
namespace {

// A level's yards differ, so results compare by stars, help, distance from par, and then the harder
// yard.
auto rankOf(const LevelResult& result)
{
    return std::tuple(-starsFor(result), result.help, result.moves - result.par, -result.par);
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
    std::erase_if(records.late,
                  [&](int day) { return other.days.contains(day) && !other.late.contains(day); });
    for (const int day : other.late) {
        if (!records.days.contains(day)) {
            records.late.insert(day);
        }
    }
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
    } else if (isSolved(position.yard) &&
               (setup.mode == Mode::Run || setup.mode == Mode::Practice)) {
        records.levels[setup.level] = resultOf(position);
    }
    return records;
}

core::Days daysOf(const Records& records)
{
    core::Days days;
    for (const auto& [day, result] : records.days) {
        days[day] = {starsFor(result), records.late.contains(day)};
    }
    return days;
}

} // namespace yard
