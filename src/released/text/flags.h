#pragma once

#include "flags/flags.h"
