// Deals and solves the pinned yards without Qt, so that any compiler and processor can be held to
// them. Its argument is the folder tests/data.
#include "games/yard/code.h"
#include "games/yard/daily.h"
#include "games/yard/levels.h"

#include <fstream>
#include <functional>
#include <iostream>
#include <sstream>

namespace {

// `make` reads a row's first columns and gives its puzzle; the next two must be its code and par.
bool holds(const std::string& path, const std::function<yard::Puzzle(std::istream&)>& make)
{
    std::ifstream file(path);
    int rows = 0;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#')) {
            continue;
        }
        std::istringstream row(line);
        const yard::Puzzle puzzle = make(row);
        std::string code;
        int par = 0;
        row >> code >> par;
        const auto pinned = yard::readCode(code);
        if (!pinned || *pinned != puzzle.yard || par != puzzle.par()) {
            std::cerr << path << ": " << line << " came out as " << yard::codeOf(puzzle.yard)
                      << " with par " << puzzle.par() << '\n';
            return false;
        }
        ++rows;
    }
    std::cout << path << ": " << rows << " rows agree\n";
    return rows > 0;
}

yard::Puzzle dealt(std::istream& row)
{
    std::uint64_t seed = 0;
    int level = 0;
    row >> seed >> level;
    return yard::deal(seed, level);
}

yard::Puzzle daily(std::istream& row)
{
    int day = 0;
    row >> day;
    return yard::dailySetup(day).puzzle;
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string folder = argc > 1 ? argv[1] : ".";
    return holds(folder + "/golden-deals.tsv", dealt) && holds(folder + "/golden-days.tsv", daily)
               ? 0
               : 1;
}
