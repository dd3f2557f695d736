#include "core/level_table.h"

#include <algorithm>
#include <sstream>

namespace core {

std::vector<LevelRow> readLevelTable(std::string_view table)
{
    std::vector<LevelRow> rows;
    std::istringstream lines{std::string(table)};
    for (std::string line; std::getline(lines, line);) {
        int number = 0;
        if (LevelRow row; std::istringstream(line) >> number >> row.par >> row.code) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

int numberIn(std::span<const LevelRow> rows, const std::string& code)
{
    const auto found = std::ranges::find(rows, code, &LevelRow::code);
    return found == rows.end() ? 0 : static_cast<int>(found - rows.begin()) + 1;
}

} // namespace core
