#pragma once

#include "railway/route.h"

namespace scene {

using railway::Pose;
using railway::Route;

} // namespace scene
