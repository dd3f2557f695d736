#pragma once

#include "games/dig/rules.h"

#include <string_view>

// A state on a square board with those blocks, one digit each. Spaces are passed over.
dig::State stateOf(std::string_view blocks);

// A state and a slide after which no slide would make a set.
std::pair<dig::State, dig::Slide> slideIntoDeadEnd();
