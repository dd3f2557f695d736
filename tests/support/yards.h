#pragma once

#include "core/random.h"
#include "games/yard/rules/code.h"

#include <optional>
#include <string>
#include <vector>

namespace support {

// These throw on a bad code or a refused move.
yard::State yardOf(std::string_view code);
std::vector<yard::Move> movesOf(std::string_view names);
yard::State after(const yard::State& state, std::string_view moves);

bool solves(const yard::State& state, const std::vector<yard::Move>& moves);
std::vector<yard::Move> legalMoves(const yard::State& state);

// A shuffled yard with unequal sidings. It need not be solvable.
yard::State randomYard(core::Random& random, int wagons);
yard::State wander(core::Random& random, yard::State state, int moves);

// A plain breadth-first search over every legal move, which knows only the rules.
std::optional<int> fewestMoves(const yard::State& state);

// The rows of a file in tests/data, split at tabs.
std::vector<std::vector<std::string>> table(const std::string& name);

} // namespace support
