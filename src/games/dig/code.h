#pragma once

#include "core/letter_code.h"
#include "games/dig/rules.h"

namespace dig {

inline constexpr std::string_view codePrefix = "DS";

// It holds all of a state but its score.
std::string codeOf(const State& state);
core::Result<State, core::CodeFault> readCode(std::string_view bytes);

} // namespace dig
