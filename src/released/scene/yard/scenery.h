#pragma once

#include "railway/scenery.h"
#include "scene/yard/yard_geometry.h"
