#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace core {

// One of a game's fixed levels.
struct LevelRow {
    int par = 0;
    std::string code;
};

// A line for each level: its number, its par and its code. Lines that begin with # are passed over.
std::vector<LevelRow> readLevelTable(std::string_view table);

// The level that has that code, from 1; or 0 if none has.
int numberIn(std::span<const LevelRow> rows, const std::string& code);

} // namespace core
