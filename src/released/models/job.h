#pragma once

#include "session/job.h"
