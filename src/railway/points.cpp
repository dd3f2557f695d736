#include "railway/points.h"

#include <QLineF>
#include <algorithm>
#include <cmath>
#include <ranges>

namespace railway {
namespace {

// A lane's route as it is met from one of the headshunts.
struct Approach {
    const Lane* lane = nullptr;
    bool fromFar = false;

    qreal toMouth() const { return fromFar ? lane->route.length() - lane->mouth : lane->mouth; }

    QPointF at(qreal distance) const
    {
        return lane->route.pointAt(fromFar ? lane->route.length() - distance : distance);
    }
};

bool isNear(QPointF a, QPointF b, qreal within)
{
    return QLineF(a, b).length() < within;
}

// How far two routes run together. Once they have parted they do not meet again before the lanes.
qreal sharedBy(const Approach& a, const Approach& b)
{
    qreal together = 0;
    qreal apart = std::min(a.toMouth(), b.toMouth());
    while (apart - together > 0.1) {
        const qreal middle = (together + apart) / 2;
        (isNear(a.at(middle), b.at(middle), 0.002) ? together : apart) = middle;
    }
    return together;
}

void addPoints(const Layout& layout, bool fromFar, std::vector<Points>& all)
{
    std::vector<Approach> roads;
    for (const Lane& lane : layout.lanes) {
        if (lane.opens != (fromFar ? Opens::Near : Opens::Far)) {
            roads.push_back({&lane, fromFar});
        }
    }
    const qreal slack = layout.pitch / 8;
    for (std::size_t i = 1; i < roads.size(); ++i) {
        const qreal distance = sharedBy(roads[i - 1], roads[i]);
        Points points{roads[i].at(distance), {}};
        if (std::ranges::any_of(all,
                                [&](auto& each) { return isNear(each.toe, points.toe, slack); })) {
            continue;
        }
        for (const Approach& road : roads) {
            if (isNear(road.at(distance), points.toe, slack)) {
                const QPointF heel = road.at(distance + bladeLength * layout.pitch);
                points.angles[road.lane->track.name] = -QLineF(points.toe, heel).angle();
            }
        }
        all.push_back(std::move(points));
    }
}

} // namespace

std::vector<Points> pointsOf(const Layout& layout)
{
    std::vector<Points> all;
    addPoints(layout, false, all);
    if (layout.headshunts.size() > 1) {
        addPoints(layout, true, all);
    }
    return all;
}

std::vector<Pose> bladesFor(const std::vector<Points>& points, Track track, std::vector<Pose> lying)
{
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i == lying.size()) {
            lying.push_back({points[i].toe, points[i].angles.begin()->second});
        }
        if (const auto set = points[i].angles.find(track.name); set != points[i].angles.end()) {
            // The short way round.
            lying[i].angle += std::remainder(set->second - lying[i].angle, 360);
        }
    }
    return lying;
}

} // namespace railway
