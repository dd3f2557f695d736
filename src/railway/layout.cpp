#include "railway/layout.h"

#include <QtMath>

#include <algorithm>

namespace railway {
namespace {

// In wagon lengths.
constexpr qreal curveRadius = 1.4;
constexpr qreal mouthLength = 0.4;
constexpr qreal bufferLength = 0.5;
constexpr qreal captionDepth = 0.55;

constexpr qreal ladderAngle = qDegreesToRadians(54.0);
constexpr qreal rightAngle = M_PI / 2;

// A choice of sizes, before it is placed in the area. "Along" is the way the tracks run.
struct Plan {
    int lanes = 0;
    int places = 0;
    int headshunt = 1;
    // The headshunt lies across the tracks' ends, which saves length on a narrow screen.
    bool crosswise = false;
    qreal pitch = 0;
    // From 0, as close as wagons can pass, to 1, at ease.
    qreal ease = 0;

    // Small wagons are stubby, to keep their numbers large.
    qreal wagonWidth() const { return std::min(0.6 * pitch + 12, 1.04 * pitch); }
    qreal gap() const { return wagonWidth() + 0.26 * pitch + ease * std::max(0.42 * pitch, 26.0); }
    qreal radius() const { return curveRadius * pitch; }
    qreal spread() const { return (lanes - 1) * gap(); }
    qreal margin() const { return wagonWidth() / 2 + captionDepth * pitch; }

    // An S-curve, with a straight in its middle if the ladder's angle alone falls short.
    qreal turnFor(qreal offset) const
    {
        return std::acos(std::max(1 - offset / (2 * radius()), std::cos(ladderAngle)));
    }

    qreal ladderFor(qreal offset) const
    {
        return std::max(0.0, offset - 2 * radius() * (1 - std::cos(ladderAngle))) /
               std::sin(ladderAngle);
    }

    qreal pointsLength() const
    {
        const qreal offset = spread() / 2;
        return crosswise ? radius()
                         : 2 * radius() * std::sin(turnFor(offset)) +
                               ladderFor(offset) * std::cos(ladderAngle);
    }

    qreal headshuntLength() const { return engineLength + headshunt + 0.15; }
    qreal beforePoints() const { return (crosswise ? 0.75 : headshuntLength()) * pitch; }
    qreal beforeLanes() const
    {
        return crosswise ? headshuntLength() * pitch + radius() : margin();
    }
    qreal along() const
    {
        return beforePoints() + pointsLength() + (mouthLength + places + bufferLength) * pitch;
    }
    qreal across() const { return beforeLanes() + spread() + margin(); }
    bool fits(QSizeF room) const { return along() <= room.width() && across() <= room.height(); }
};

Plan largest(Plan plan, QSizeF room)
{
    constexpr qreal smallestPitch = 4;
    constexpr int easeSteps = 20;
    plan.pitch = std::max(smallestPitch, std::floor(room.height() / 5));
    while (plan.pitch > smallestPitch && !plan.fits(room)) {
        plan.pitch -= 0.25;
    }
    for (int step = easeSteps; step >= 0; --step) {
        plan.ease = static_cast<qreal>(step) / easeSteps;
        if (plan.fits(room)) {
            break;
        }
    }
    return plan;
}

Plan bestPlan(const RailPlan& rails, QSizeF room, bool tall)
{
    Plan plan{.headshunt = rails.headshunt};
    for (const LaneSpec& lane : rails.lanes) {
        ++plan.lanes;
        plan.places = std::max(plan.places, lane.places);
    }
    const Plan fan = largest(plan, room);
    plan.crosswise = true;
    const Plan crosswise = largest(plan, room);
    return tall && crosswise.pitch > 1.06 * fan.pitch ? crosswise : fan;
}

// The plan in its place. The open ends are at the top of a tall area and on the right of a wide
// one, where the trains then read like a yard's code.
class Site {
public:
    Site(const RailPlan& rails, const QRectF& area)
        : m_area(area), m_tall(area.height() > area.width()),
          m_room(m_tall ? area.size().transposed() : area.size()),
          m_plan(bestPlan(rails, m_room, m_tall)),
          m_toe(m_plan.beforePoints() + (m_room.width() - m_plan.along()) / 2),
          m_firstLane(m_plan.beforeLanes() + (m_room.height() - m_plan.across()) / 2)
    {
    }

    Layout layout(const RailPlan& rails) const
    {
        const qreal pitch = m_plan.pitch;
        const qreal toe = m_plan.crosswise ? m_firstLane - m_plan.radius() : m_toe;
        Layout result{.area = m_area,
                      .tall = m_tall,
                      .pitch = pitch,
                      .wagonWidth = m_plan.wagonWidth(),
                      .home = toe - (rails.headshunt + engineLength / 2) * pitch,
                      .lanes = {},
                      .signal = {0, 0, 0.9 * pitch, 1.2 * pitch}};
        for (const auto [track, places] : rails.lanes) {
            const auto index = static_cast<int>(result.lanes.size());
            result.lanes.push_back(lane(track, index, places));
        }
        result.signal.moveCenter(point(mouth() - 1.35 * pitch, acrossOf(m_plan.lanes - 1) +
                                                                   (m_tall ? 0.68 : 0.55) * pitch));
        return result;
    }

private:
    QPointF point(qreal along, qreal across) const
    {
        return m_tall ? m_area.topLeft() + QPointF(across, along)
                      : m_area.topRight() + QPointF(-along, across);
    }

    QRectF strip(qreal from, qreal to, qreal across, qreal before, qreal after) const
    {
        return QRectF(point(from, across - before), point(to, across + after)).normalized();
    }

    qreal acrossOf(int index) const { return m_firstLane + index * m_plan.gap(); }
    qreal mouth() const { return m_toe + m_plan.pointsLength() + mouthLength * m_plan.pitch; }

    Route routeToMouth(qreal across) const
    {
        const qreal radius = m_plan.radius();
        if (m_plan.crosswise) {
            Route route(point(m_toe, 0), 0);
            route.straight(across - radius);
            route.curve(radius, rightAngle);
            route.straight(mouthLength * m_plan.pitch);
            return route;
        }
        const qreal middle = m_firstLane + m_plan.spread() / 2;
        const qreal offset = std::abs(across - middle);
        const qreal turn = m_plan.turnFor(offset);
        const qreal side = across > middle ? -1 : 1;
        Route route(point(0, middle), m_tall ? rightAngle : 2 * rightAngle);
        route.straight(m_toe);
        route.curve(radius, side * turn);
        route.straight(m_plan.ladderFor(offset));
        route.curve(radius, -side * turn);
        const QPointF rest = point(mouth(), across) - route.pointAt(route.length());
        route.straight(rest.manhattanLength());
        return route;
    }

    Lane lane(Track track, int index, int places) const
    {
        const qreal pitch = m_plan.pitch;
        const qreal across = acrossOf(index);
        Lane result{track, places, routeToMouth(across)};
        result.mouth = result.route.length();
        result.route.straight((places + bufferLength / 2) * pitch);

        const qreal half = m_plan.gap() / 2;
        const qreal outer = std::max(half, m_plan.margin());
        result.hitArea =
            strip(mouth() - 1.2 * pitch, mouth() + (m_plan.places + bufferLength) * pitch, across,
                  index == 0 ? outer : half, index == m_plan.lanes - 1 ? outer : half);
        const qreal halfBed = m_plan.wagonWidth() / 2;
        result.bed = strip(mouth(), mouth() + places * pitch, across, halfBed, halfBed);
        return result;
    }

    QRectF m_area;
    bool m_tall;
    QSizeF m_room;
    Plan m_plan;
    qreal m_toe;
    qreal m_firstLane;
};

} // namespace

const Lane& Layout::lane(Track track) const
{
    static const Lane none;
    const auto found = std::find_if(lanes.begin(), lanes.end(),
                                    [&](const Lane& each) { return each.track == track; });
    return found == lanes.end() ? none : *found;
}

qreal Layout::distanceOf(Track track, int place) const
{
    return lane(track).mouth + (lane(track).places - place - 0.5) * pitch;
}

qreal Layout::couplingAt(Track track, int place) const
{
    return distanceOf(track, place) - (1 + engineLength) / 2 * pitch;
}

Pose Layout::poseAt(Track track, qreal distance) const
{
    return lane(track).route.poseAt(distance, 0.55 * pitch);
}

QRectF Layout::captionOf(Track track) const
{
    const QRectF bed = lane(track).bed;
    const qreal depth = (captionDepth - 0.1) * pitch;
    const qreal offset = track == first() ? -captionDepth * pitch : wagonWidth + 0.1 * pitch;
    return tall ? QRectF(bed.left() + offset, bed.top(), depth, bed.height())
                : QRectF(bed.left(), bed.top() + offset, bed.width(), depth);
}

Layout layOut(const RailPlan& rails, const QRectF& area)
{
    if (area.isEmpty() || rails.lanes.empty()) {
        return {};
    }
    return Site(rails, area).layout(rails);
}

} // namespace railway
