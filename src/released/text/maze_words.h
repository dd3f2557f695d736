#pragma once

#include "models/maze/maze_words.h"
