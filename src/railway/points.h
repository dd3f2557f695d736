#pragma once

#include "railway/layout.h"

#include <map>
#include <vector>

namespace railway {

// In wagon lengths.
inline constexpr qreal bladeLength = 0.55;

// A place where routes part. Its blades turn about the toe.
struct Points {
    QPointF toe;
    // How the blades lie for each track whose route passes, as Pose::angle.
    std::map<char, qreal> angles;
};

std::vector<Points> pointsOf(const Layout& layout);
// The blades once they are set for that track. Those that its route does not pass stay as they lie.
std::vector<Pose> bladesFor(const std::vector<Points>& points, Track track,
                            std::vector<Pose> lying);

} // namespace railway
