#pragma once

#include "games/yard/rules/rules.h"
#include "railway/plan.h"

// The yard in the railway's terms.
namespace yard_rails {

railway::RailPlan planOf(const yard::State& state);
railway::Lineup lineupOf(const yard::State& state);
std::vector<railway::Haul> haulsOf(std::span<const yard::Move> moves);

} // namespace yard_rails
