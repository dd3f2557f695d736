#pragma once

#include "models/yard/yard_words.h"
