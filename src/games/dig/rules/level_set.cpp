#include "games/dig/rules/level_set.h"

#include "games/dig/rules/code.h"

namespace dig::set {

std::span<const core::LevelRow> rows()
{
    static const std::vector<core::LevelRow> table = core::readLevelTable(
#include "dig_levels.inc"
    );
    return table;
}

Site levelOf(int number)
{
    Site site = *readSite(rows()[number - 1].code);
    site.number = number;
    return site;
}

} // namespace dig::set
