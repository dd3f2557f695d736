#pragma once

#include "railway/permanent_way.h"
#include "scene/yard/layout.h"

namespace scene {

using railway::paintPermanentWay;
using railway::WayColours;

} // namespace scene
