#include "games/maze/rules/level_set.h"

#include "games/maze/rules/code.h"

namespace maze::set {

std::span<const core::LevelRow> rows()
{
    static const std::vector<core::LevelRow> table = core::readLevelTable(
#include "maze_levels.inc"
    );
    return table;
}

Board levelOf(int number)
{
    return boardOfCode(rows()[number - 1].code).value_or(Board());
}

} // namespace maze::set
