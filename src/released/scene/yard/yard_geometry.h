#pragma once

#include "railway/rail_geometry.h"
#include "scene/yard/layout.h"

using YardGeometry = RailGeometry;
