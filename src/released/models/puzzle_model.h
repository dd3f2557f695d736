#pragma once

#include "models/playbook.h"
#include "session/puzzle_model.h"
