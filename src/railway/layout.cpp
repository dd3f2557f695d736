#include "railway/layout.h"

#include "railway/fitting.h"

#include <algorithm>

namespace railway {
namespace {

using detail::bufferLength;
using detail::mouthLength;
using detail::Throat;

constexpr qreal rightAngle = M_PI / 2;
// An open headshunt runs on out of the picture, past any margin around the layout's area.
constexpr qreal runOut = -120;

// The fit in its place, measured in wagon lengths. The near end is at the top of a tall area and on
// the right of a wide one, where the trains then read like a yard's code.
class Site {
public:
    Site(const RailPlan& rails, const QRectF& area, bool tall)
        : m_rails(rails), m_area(area), m_room(tall ? area.size().transposed() : area.size()),
          m_fit(detail::bestFit(rails, m_room, tall)), m_pitch(m_fit.pitch)
    {
        // More of the spare height goes to the back, since the front runs on under the messages.
        const qreal backShare = tall ? 0.9 : 0.62;
        m_points = m_fit.beforePoints(rails.headshunt) +
                   (m_room.width() / m_pitch - m_fit.along()) * (tall ? backShare : 0.5);
        m_firstLane = m_fit.beforeLanes() +
                      (m_room.height() / m_pitch - m_fit.across()) * (tall ? 0.5 : backShare);
    }

    Layout layout() const
    {
        Layout result{.area = m_area,
                      .tall = m_fit.tall,
                      .pitch = m_pitch,
                      .plateDepth = m_fit.plateDepth() * m_pitch,
                      .home = (toe() - m_rails.headshunt - engineLength / 2) * m_pitch,
                      .lanes = {},
                      .signal = {},
                      .longWagons = m_rails.longWagons,
                      .setting = m_rails.place,
                      .view = m_rails.view};
        for (std::size_t index = 0; index < m_rails.lanes.size(); ++index) {
            result.lanes.push_back(lane(index));
        }
        if (m_rails.closed) {
            addHeadshunts(result);
        } else {
            const qreal last = m_firstLane + m_fit.spread();
            result.signal =
                m_fit.tall ? point(mouth() - 0.4, last + 0.46) : point(mouth() - 0.6, last + 0.95);
        }
        return result;
    }

private:
    QPointF point(qreal along, qreal across) const
    {
        return m_fit.tall ? m_area.topLeft() + QPointF(across, along) * m_pitch
                          : m_area.topRight() + QPointF(-along, across) * m_pitch;
    }

    QRectF strip(qreal from, qreal to, qreal across, qreal before, qreal after) const
    {
        return QRectF(point(from, across - before), point(to, across + after)).normalized();
    }

    qreal mouth() const { return m_points + m_fit.pointsLength() + mouthLength; }

    // The distance, on every route, at which the near headshunt ends. An open one begins at the
    // picture's edge.
    qreal toe() const
    {
        return m_rails.closed
                   ? m_fit.headshuntLength(std::max(m_rails.headshunt, m_rails.farPlaces))
               : m_fit.throat == Throat::Fan ? m_points
                                             : m_firstLane - m_fit.radius();
    }

    // The near headshunt, and its turn towards the lanes.
    Route lead() const
    {
        const qreal radius = m_fit.radius();
        const qreal across = m_fit.tall ? 0 : rightAngle;
        Route route =
            m_fit.throat == Throat::Fan
                ? Route(point(m_points - toe(), m_firstLane + m_fit.stem()), across + rightAngle)
            : m_fit.throat == Throat::Crosswise
                ? Route(point(m_points, 0), across)
                : Route(point(m_points + radius + toe(), m_firstLane - 2 * radius),
                        across - rightAngle);
        route.straight(toe() * m_pitch);
        if (m_fit.throat == Throat::Beside) {
            route.curve(radius * m_pitch, rightAngle);
        }
        return route;
    }

    // `offset` is the lane's distance from the first.
    Route routeToMouth(qreal offset) const
    {
        const qreal radius = m_fit.radius() * m_pitch;
        Route route = lead();
        if (m_fit.throat == Throat::Fan) {
            const qreal aside = std::abs(offset - m_fit.stem());
            const qreal turn = m_fit.turnFor(aside) * (offset > m_fit.stem() ? -1 : 1);
            route.curve(radius, turn);
            route.straight(m_fit.ladderFor(aside) * m_pitch);
            route.curve(radius, -turn);
        } else {
            route.straight(offset * m_pitch);
            route.curve(radius, rightAngle);
        }
        const QPointF rest = point(mouth(), m_firstLane + offset) - route.pointAt(route.length());
        route.straight(rest.manhattanLength());
        return route;
    }

    Lane lane(std::size_t index) const
    {
        const LaneSpec& spec = m_rails.lanes[index];
        const qreal offset = m_fit.offsetOf(index);
        const Route approach = routeToMouth(offset);
        // A far siding begins where it must to reach the far points, and a loop lies in the middle.
        const qreal share = spec.opens == Opens::Far ? 1 : spec.opens == Opens::Both ? 0.5 : 0;
        const qreal inset = share * (m_fit.lanesLength() - spec.places);
        const qreal overrun = bufferLength * m_pitch;
        Lane result{.track = spec.track,
                    .places = spec.places,
                    .route = approach,
                    .mouth = approach.length() + inset * m_pitch,
                    .opens = spec.opens,
                    .depot = spec.depot,
                    .shed = spec.shed};
        const bool isFirst = index == 0;
        const bool folds = m_fit.unfolded > 0 && (isFirst || index + 1 == m_rails.lanes.size());
        const qreal straight = folds ? std::min<qreal>(m_fit.unfolded, spec.places) : spec.places;
        if (m_rails.farPlaces > 0) {
            const bool isFan = m_fit.throat == Throat::Fan;
            result.route.straight(m_fit.lanesLength() * m_pitch);
            result.route.retrace(isFan ? approach : routeToMouth(m_fit.spread() - offset), isFan);
            result.farToe = result.route.length() - toe() * m_pitch;
        } else {
            const qreal turn = std::min(M_PI, (spec.places - straight) / detail::foldRadius);
            result.route.straight(straight * m_pitch);
            result.route.curve(detail::foldRadius * m_pitch, isFirst ? turn : -turn);
        }
        result.from = spec.opens == Opens::Far ? result.mouth - overrun
                      : m_rails.closed
                          ? (toe() - m_fit.headshuntLength(m_rails.headshunt)) * m_pitch
                          : runOut;
        result.to = spec.opens == Opens::Near
                        ? result.mouth + spec.places * m_pitch + overrun
                        : result.farToe + m_fit.headshuntLength(m_rails.farPlaces) * m_pitch;

        const qreal half = bayWidthSeen(m_fit.tall) / 2;
        const qreal start = mouth() + inset;
        result.bed = strip(start, start + straight, m_firstLane + offset, half, half);
        result.hitArea = hitAreaOf(index, start);
        return result;
    }

    QRectF hitAreaOf(std::size_t index, qreal start) const
    {
        const qreal slack = (m_fit.gap() - m_fit.before() - m_fit.after()) / 2;
        qreal after = m_fit.after() + slack;
        qreal before = index == 0 ? m_fit.before() + slack
                                  : m_fit.offsetOf(index) - m_fit.offsetOf(index - 1) - after;
        const qreal across = m_firstLane + m_fit.offsetOf(index);
        if (m_rails.closed) {
            // Here a tap is a move, so it must be near a bay.
            const int places = m_rails.lanes[index].places;
            const qreal reach = places > 0 ? 0.7 : 0.7 + m_fit.lanesLength() / 2;
            return strip(start - reach, start + places + reach, across, before, after);
        }
        const qreal outer = std::max(0.8, m_fit.foldWidth());
        before = index == 0 ? outer : before;
        after = index + 1 == m_rails.lanes.size() ? outer : after;
        const qreal length = m_fit.unfolded > 0 ? m_fit.along() - m_fit.beforePoints(1) -
                                                      m_fit.pointsLength() - mouthLength
                                                : m_fit.lanesLength();
        return strip(start - 1.2, start + length, across, before, after);
    }

    void addHeadshunts(Layout& layout) const
    {
        const Lane any = layout.lanes.front();
        layout.headshunts.push_back({.track = nearHeadshunt,
                                     .places = m_rails.headshunt,
                                     .route = any.route,
                                     .mouth = (toe() - m_rails.headshunt) * m_pitch,
                                     .opens = Opens::Far});
        if (m_rails.farPlaces > 0) {
            layout.headshunts.push_back({farHeadshunt, m_rails.farPlaces, any.route, any.farToe});
        }
        const qreal rim = 0.25 * m_pitch;
        for (Lane& each : layout.headshunts) {
            each.bed = layout.spanOf(each.track, 0, each.places);
            each.hitArea = layout.spanOf(each.track, -1, each.places + 1)
                               .adjusted(-rim, -roofLift * m_pitch, rim, rim);
        }
    }

    const RailPlan& m_rails;
    QRectF m_area;
    QSizeF m_room;
    detail::Fit m_fit;
    qreal m_pitch;
    // How far along the near points begin.
    qreal m_points = 0;
    qreal m_firstLane = 0;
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
    QRectF span({}, pitch * (std::abs(ahead.x()) > 0.5 ? QSizeF(places, bayWidthSeen(false))
                                                       : QSizeF(bayWidth, places)));
    span.moveCenter(origin + (centre - middle) * ahead);
    return span;
}

QRectF Layout::labelOf(Track track, int first, int places) const
{
    const QRectF span = spanOf(track, first, places);
    return tall ? QRectF(span.left() - plateDepth, span.top(), plateDepth, span.height())
                : QRectF(span.left(), span.bottom(), span.width(), plateDepth);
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
    const qreal depth = 0.42 * pitch;
    const qreal rim = 0.08 * pitch;
    if (tall) {
        return {track == first() ? bed.left() - rim - depth : bed.right() + rim, bed.top(), depth,
                bed.height()};
    }
    return {bed.left(),
            track == first() ? bed.top() - (roofLift + 0.05) * pitch - depth : bed.bottom() + rim,
            bed.width(), depth};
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
    return Site(rails, area, tall).layout();
}

} // namespace railway
