#pragma once

#include "models/yard/yard_rails.h"
#include "railway/layout.h"
#include "scene/yard/route.h"

namespace scene {

using railway::engineLength;
using railway::Lane;
using railway::Layout;

inline Layout layOut(const yard::State& state, const QRectF& area)
{
    return railway::layOut(yard_rails::planOf(state), area);
}

} // namespace scene
