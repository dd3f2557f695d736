#include "railway/layout.h"

#include "railway/fitting.h"

#include <algorithm>

namespace railway {
namespace {

using detail::bufferLength;
using detail::captionDepth;
using detail::mouthLength;
using detail::Throat;

constexpr qreal rightAngle = M_PI / 2;
// An open headshunt runs on out of the picture, past any margin around the layout's area.
constexpr qreal runOut = -120;

// The fit in its place. The near end is at the top of a tall area and on the right of a wide one,
// where the trains then read like a yard's code.
class Site {
public:
    Site(const RailPlan& rails, const QRectF& area, bool tall)
        : m_area(area), m_tall(tall), m_room(m_tall ? area.size().transposed() : area.size()),
          m_fit(detail::bestFit(rails, m_room, m_tall)),
          m_points(m_fit.beforePoints(rails.headshunt) + (m_room.width() - m_fit.along()) / 2),
          m_firstLane(m_fit.beforeLanes() + (m_room.height() - m_fit.across()) / 2)
    {
    }

    Layout layout(const RailPlan& rails) const
    {
        const qreal pitch = m_fit.pitch;
        Layout result{.area = m_area,
                      .tall = m_tall,
                      .pitch = pitch,
                      .wagonWidth = m_fit.wagonWidth(),
                      .home = toe() - (rails.headshunt + engineLength / 2) * pitch,
                      .lanes = {},
                      .signal = {},
                      .longWagons = rails.longWagons};
        for (const LaneSpec& spec : rails.lanes) {
            result.lanes.push_back(lane(spec, static_cast<int>(result.lanes.size())));
        }
        if (m_fit.unfolded > 0) {
            fold(result);
        }
        if (rails.closed) {
            addHeadshunts(result);
        } else {
            result.signal = {0, 0, 0.9 * pitch, 1.2 * pitch};
            result.signal.moveCenter(
                point(mouth() - 1.35 * pitch,
                      acrossOf(m_fit.lanes - 1) + (m_tall ? 0.68 : 0.55) * pitch));
        }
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

    qreal acrossOf(int index) const { return m_firstLane + index * m_fit.gap(); }
    qreal mouth() const { return m_points + m_fit.pointsLength() + mouthLength * m_fit.pitch; }

    // The distance, on every route, at which the near headshunt ends.
    qreal toe() const
    {
        return m_fit.throat == Throat::Fan         ? m_points
               : m_fit.throat == Throat::Crosswise ? m_firstLane - m_fit.radius()
                                                   : m_fit.headshuntLength(m_fit.headshunt);
    }

    Route routeToMouth(qreal across) const
    {
        const qreal radius = m_fit.radius();
        const qreal crossways = m_tall ? 0 : rightAngle;
        if (m_fit.throat != Throat::Fan) {
            const bool turnsBack = m_fit.throat == Throat::Hairpin;
            Route route(point(m_points, turnsBack ? m_firstLane - radius + toe() : 0),
                        crossways + (turnsBack ? M_PI : 0));
            route.straight(toe());
            route.curve(radius, turnsBack ? -M_PI : 0);
            route.straight(across - m_firstLane);
            route.curve(radius, rightAngle);
            route.straight(mouthLength * m_fit.pitch);
            return route;
        }
        const qreal middle = m_firstLane + m_fit.spread() / 2;
        const qreal offset = std::abs(across - middle);
        const qreal turn = m_fit.turnFor(offset);
        const qreal side = across > middle ? -1 : 1;
        Route route(point(0, middle), crossways + rightAngle);
        route.straight(toe());
        route.curve(radius, side * turn);
        route.straight(m_fit.ladderFor(offset));
        route.curve(radius, -side * turn);
        const QPointF rest = point(mouth(), across) - route.pointAt(route.length());
        route.straight(rest.manhattanLength());
        return route;
    }

    Lane lane(const LaneSpec& spec, int index) const
    {
        const qreal pitch = m_fit.pitch;
        const qreal across = acrossOf(index);
        const Route approach = routeToMouth(across);
        // A far siding begins where it must to reach the far points, and a loop lies in the middle.
        const qreal share = spec.opens == Opens::Far ? 1 : spec.opens == Opens::Both ? 0.5 : 0;
        const qreal inset = share * (m_fit.places - spec.places) * pitch;
        const qreal length = spec.places * pitch;
        const qreal overrun = bufferLength / 2 * pitch;
        Lane result{.track = spec.track,
                    .places = spec.places,
                    .route = approach,
                    .mouth = approach.length() + inset,
                    .opens = spec.opens,
                    .depot = spec.depot};
        if (m_fit.farPlaces > 0) {
            result.route.straight(m_fit.places * pitch);
            result.route.mirror(approach);
            result.farToe = result.route.length() - toe();
        } else {
            result.route.straight(length + overrun);
        }
        result.from = spec.opens == Opens::Far ? result.mouth - overrun
                      : m_fit.closed ? toe() - m_fit.headshuntLength(m_fit.headshunt) + overrun
                                     : runOut;
        result.to = spec.opens == Opens::Near
                        ? result.mouth + length + overrun
                        : result.farToe + m_fit.headshuntLength(m_fit.farPlaces) - overrun;

        const qreal halfBed = m_fit.wagonWidth() / 2;
        const qreal start = mouth() + inset;
        result.bed = strip(start, start + length, across, halfBed, halfBed);
        const qreal half = m_fit.gap() / 2;
        const qreal outer = std::max(half, m_fit.margin());
        if (!m_fit.closed) {
            result.hitArea =
                strip(mouth() - 1.2 * pitch, mouth() + (m_fit.places + bufferLength) * pitch,
                      across, index == 0 ? outer : half, index == m_fit.lanes - 1 ? outer : half);
        } else {
            // Here a tap is a move, so it must be near a bay. A lane's labels go with it.
            const qreal reach = (spec.places > 0 ? 0.7 : 0.7 + m_fit.places / 2.0) * pitch;
            const qreal before = m_fit.margin();
            result.hitArea =
                strip(start - reach, start + length + reach, across, before,
                      std::max(m_fit.gap() - before, index == m_fit.lanes - 1 ? half : 0));
        }
        return result;
    }

    void fold(Layout& layout) const
    {
        const qreal pitch = m_fit.pitch;
        const qreal radius = m_fit.foldRadius();
        const qreal straight = m_fit.unfolded * pitch;
        const qreal back = (m_fit.places + bufferLength / 2) * pitch - straight - M_PI * radius;
        const qreal foldTop = mouth() + straight - back - pitch / 2;
        const qreal foot = mouth() + straight + radius + m_fit.wagonWidth();
        const qreal half = m_fit.gap() / 2;
        for (int index = 0; index < m_fit.lanes; ++index) {
            Lane& lane = layout.lanes[index];
            const bool folds = index == 0 || index == m_fit.lanes - 1;
            lane.hitArea.setBottom(point(folds ? foot : foldTop, 0).y());
            if (folds) {
                const qreal across = acrossOf(index);
                lane.route = routeToMouth(across);
                lane.route.straight(straight);
                lane.route.curve(radius, M_PI);
                lane.route.straight(back);
                lane.bed.setHeight(straight);
                lane.foldArea = strip(foldTop, foot, across, 2 * radius + half, 0);
                lane.foldArea.setRight(lane.hitArea.left());
                lane.foldArea.setLeft(
                    std::max(lane.foldArea.left(),
                             index == 0 ? m_area.left() : layout.lanes.front().hitArea.right()));
            }
        }
    }

    void addHeadshunts(Layout& layout) const
    {
        const Lane any = layout.lanes.front();
        layout.headshunts.push_back({.track = nearHeadshunt,
                                     .places = m_fit.headshunt,
                                     .route = any.route,
                                     .mouth = toe() - m_fit.headshunt * m_fit.pitch,
                                     .opens = Opens::Far});
        if (m_fit.farPlaces > 0) {
            layout.headshunts.push_back({farHeadshunt, m_fit.farPlaces, any.route, any.farToe});
        }
        const qreal rim = 0.25 * m_fit.pitch;
        for (Lane& each : layout.headshunts) {
            each.bed = layout.spanOf(each.track, 0, each.places);
            each.hitArea =
                layout.spanOf(each.track, -1, each.places + 1).adjusted(-rim, -rim, rim, rim);
        }
    }

    QRectF m_area;
    bool m_tall;
    QSizeF m_room;
    detail::Fit m_fit;
    // How far along the near points begin.
    qreal m_points;
    qreal m_firstLane;
};

} // namespace

const Lane& Layout::lane(Track track) const
{
    static const Lane none;
    const std::vector<Lane>& among =
        isClosed() && (track == nearHeadshunt || track == farHeadshunt) ? headshunts : lanes;
    const auto found = std::find_if(among.begin(), among.end(),
                                    [&](const Lane& each) { return each.track == track; });
    return found == among.end() ? none : *found;
}

int Layout::placesOf(const std::vector<int>& wagons) const
{
    int places = 0;
    for (const int wagon : wagons) {
        places += placesOf(wagon);
    }
    return places;
}

qreal Layout::homeOn(Track track, Track headshunt) const
{
    return headshunt == farHeadshunt
               ? lane(track).farToe + (lane(farHeadshunt).places + engineLength / 2) * pitch
               : home;
}

QRectF Layout::spanOf(Track track, int first, int places) const
{
    const Route& route = lane(track).route;
    // Measured from the middle of the bed, which is straight.
    const qreal middle = lane(track).mouth + lane(track).places * pitch / 2;
    const QPointF origin = route.pointAt(middle);
    const QPointF ahead = route.pointAt(middle + 1) - origin;
    const qreal centre = (distanceOf(track, first) + distanceOf(track, first + places - 1)) / 2;
    const QSizeF size(places * pitch, wagonWidth);
    QRectF span({}, std::abs(ahead.x()) > 0.5 ? size : size.transposed());
    span.moveCenter(origin + (centre - middle) * ahead);
    return span;
}

QRectF Layout::labelOf(Track track, int first, int places) const
{
    const QRectF span = spanOf(track, first, places);
    const qreal depth = detail::labelDepth(pitch);
    return tall ? QRectF(span.left() - 1.08 * depth, span.top(), depth, span.height())
                : QRectF(span.left(), span.top() - 1.08 * depth, span.width(), depth);
}

qreal Layout::distanceOf(Track track, int place) const
{
    const Lane& its = lane(track);
    return its.mouth + (its.opens == Opens::Far ? place + 0.5 : its.places - place - 0.5) * pitch;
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
    return layOut(rails, area, area.height() > area.width());
}

Layout layOut(const RailPlan& rails, const QRectF& area, bool tall)
{
    if (area.isEmpty() || rails.lanes.empty()) {
        return {};
    }
    return Site(rails, area, tall).layout(rails);
}

} // namespace railway
