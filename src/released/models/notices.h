#pragma once

#include "shell/notices.h"
