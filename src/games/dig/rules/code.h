#pragma once

#include "core/letter_code.h"
#include "games/dig/rules/game.h"

namespace dig {

inline constexpr std::string_view codePrefix = "DS";
// For a queued dig or overtime.
inline constexpr std::string_view queuedPrefix = "DQ";

// It holds all of a state but its score.
std::string codeOf(const State& state);
core::Result<State, core::CodeFault> readCode(std::string_view bytes);

// The code with a queued dig's solution, which the reader replays. This is the code to share.
std::string codeOf(const Site& site);
core::Result<Site, core::CodeFault> readSite(std::string_view bytes);

} // namespace dig
