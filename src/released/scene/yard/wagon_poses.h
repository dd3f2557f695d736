#pragma once

#include "railway/wagon_poses.h"
#include "scene/yard/layout.h"
