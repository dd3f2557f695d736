#pragma once

#include "games/yard/rules/solver/bay.h"

#include <optional>
#include <string>
#include <vector>

struct NamedBay {
    std::string name;
    yard::solver::Bay bay;
};

// Reads a table of bays, or one bay in Caserta's form or Jin and Tanaka's, which takes that name.
// `limit` replaces the file's height limits. It throws std::invalid_argument with the cause.
std::vector<NamedBay> readBays(std::string_view bytes, const std::string& name,
                               std::optional<int> limit);
