#pragma once

#include "session/puzzle_model.h"
