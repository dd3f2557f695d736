#pragma once

#include "platform/glyph.h"
