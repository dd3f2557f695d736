#pragma once

#include "shell/language_choice.h"
