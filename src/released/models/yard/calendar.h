#pragma once

#include "session/calendar.h"
