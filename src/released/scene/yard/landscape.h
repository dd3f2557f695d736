#pragma once

#include "railway/landscape.h"
#include "scene/yard/layout.h"

namespace scene {

using railway::paintLamps;
using railway::paintMeadow;
using railway::paintProps;
using railway::placeProps;
using railway::Prop;

} // namespace scene
