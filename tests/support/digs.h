#pragma once

#include "games/dig/rules/rules.h"

#include <string_view>

// A state on a square board with those blocks, one digit each. Spaces are passed over.
dig::State stateOf(std::string_view blocks);

// Slides that win: the fewest, if the dig is queued.
std::vector<dig::Slide> wayFrom(const dig::State& state);

// A state and a slide after which no slide would make a set.
std::pair<dig::State, dig::Slide> slideIntoDeadEnd();
