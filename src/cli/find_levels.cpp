#include "core/typed_text.h"
#include "games/dig/rules/level_set.h"
#include "games/dig/tools/standards.h"
#include "games/maze/rules/level_set.h"
#include "games/maze/tools/standards.h"
#include "games/nodes/rules/level_set.h"
#include "games/nodes/tools/standards.h"

#include <iostream>
#include <map>
#include <span>
#include <string>

int main(int argc, char** argv)
{
    const std::map<std::string, std::pair<decltype(&findMaze), int>> games{
        {"maze", {findMaze, maze::set::lastLevel}},
        {"nodes", {findNodes, nodes::set::lastLevel}},
        {"dig", {findDig, dig::set::lastLevel}}};
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const auto numberAt = [&](std::size_t index) {
        return index < arguments.size() ? core::readUnsigned(arguments[index]).value_or(0) : 0;
    };
    const auto game = games.find(argc > 1 ? arguments[1] : "");
    if (game == games.end() || numberAt(2) == 0 || numberAt(3) < numberAt(2) ||
        numberAt(3) > static_cast<std::uint64_t>(game->second.second)) {
        std::cerr
            << "Usage: find-levels maze|nodes|dig FIRST LAST [SEED]\n"
               "Prints rows for that game's levels.tsv. The sets have 48, 36 and 24 levels.\n";
        return 2;
    }
    for (auto number = static_cast<int>(numberAt(2)); number <= static_cast<int>(numberAt(3));
         ++number) {
        const auto [par, code] = game->second.first(number, numberAt(4));
        std::cout << number << '\t' << par << '\t' << code << '\n' << std::flush;
    }
    return 0;
}
