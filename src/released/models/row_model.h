#pragma once

#include "session/row_model.h"
