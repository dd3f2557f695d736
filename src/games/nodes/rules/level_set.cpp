#include "games/nodes/rules/level_set.h"

#include "games/nodes/rules/code.h"

namespace nodes::set {

std::span<const core::LevelRow> rows()
{
    static const std::vector<core::LevelRow> table = core::readLevelTable(
#include "nodes_levels.inc"
    );
    return table;
}

Puzzle levelOf(int number)
{
    return *readCode(rows()[number - 1].code);
}

} // namespace nodes::set
