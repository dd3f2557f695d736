#pragma once

#include "games/yard/rules/game.h"
#include "games/yard/rules/reason.h"

#include <cstdint>
#include <optional>

// Small fixed yards. Without its idea, none can be done in par.
namespace yard {

// In the order in which they are taught.
enum class Lesson : std::uint8_t { Higher = 1, Nearest, KeepFree, LastBay, Arrival, Early };

inline constexpr int lastLesson = 6;

Setup lessonSetup(Lesson lesson);
// The lesson for a mistake, if one fits.
std::optional<Lesson> lessonFor(const std::optional<Reason>& reason, Move better);

} // namespace yard
