#pragma once

#include "games/yard/rules/rules.h"

#include <QString>

namespace cli {

// A track a line, with its buffer stop on the left and a dot on each free place.
QString drawing(const yard::State& state);

} // namespace cli
