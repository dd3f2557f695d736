#pragma once

#include "shell/keyboard.h"
