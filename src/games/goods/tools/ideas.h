#pragma once

#include "games/goods/rules/rules.h"

// What makes a job the job it is.
namespace goods::appraisal {

// One for each of the Branch Line's first seven stops, in their order.
enum class Idea : std::uint8_t { Headshunt, Spares, Deliveries, Long, Tankers, Shed, RunRound };
inline constexpr int ideaCount = 7;

// Empty unless it is proved.
std::optional<int> parOf(const Job& job);
// Whether par falls without it. Running round matters if the job cannot be done otherwise.
bool matters(const Job& job, Idea idea);
// Without any wagon, track, order or shed that has no bearing on par, and with its letters in
// order.
Job distilled(Job job);

// The headshunts and the tracks, in any order and without their wagons and orders.
std::string layoutOf(const Job& job);
// Whether they differ only in their letters, in the lengths and order of their tracks, and in
// tracks that start and end bare.
bool areAlike(const Job& first, const Job& second);

} // namespace goods::appraisal
