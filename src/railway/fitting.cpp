#include "railway/fitting.h"

#include "railway/layout.h"

#include <algorithm>

namespace railway::detail {
namespace {

bool fits(const Fit& fit, QSizeF room)
{
    return fit.along() <= room.width() && fit.across() <= room.height();
}

Fit largest(Fit fit, Throat throat, QSizeF room)
{
    constexpr qreal smallestPitch = 4;
    constexpr int easeSteps = 20;
    fit.throat = throat;
    fit.pitch = std::max(smallestPitch, std::floor(room.height() / (fit.closed ? 4.5 : 5)));
    while (fit.pitch > smallestPitch && !fits(fit, room)) {
        fit.pitch -= 0.25;
    }
    for (int step = easeSteps; step >= 0; --step) {
        fit.ease = static_cast<qreal>(step) / easeSteps;
        if (fits(fit, room)) {
            break;
        }
    }
    return fit;
}

// The first lane turns outwards, below the headshunt, and the last one inwards, below the others.
std::optional<Fit> folded(Fit fit, const RailPlan& rails, QSizeF room)
{
    int inner = 0;
    for (std::size_t i = 1; i + 1 < rails.lanes.size(); ++i) {
        inner = std::max(inner, rails.lanes[i].places);
    }
    const qreal turn = M_PI * Fit{.pitch = 1}.foldRadius();
    fit.unfolded = std::max(inner + 1.0, (fit.places - turn + inner + 2.2) / 2);
    if (fit.unfolded + turn > fit.places) {
        return std::nullopt;
    }
    fit = largest(fit, Throat::Crosswise, room);
    fit.unfolded =
        std::min(fit.places - turn, fit.unfolded + (room.width() - fit.along()) / fit.pitch);
    return fit;
}

} // namespace

// Small wagons are stubby, to keep their numbers large.
qreal Fit::wagonWidth() const
{
    return std::min(0.6 * pitch + (closed || unfolded > 0 ? 8 : 12), 1.04 * pitch);
}

qreal Fit::gap() const
{
    if (closed) {
        return wagonWidth() + 1.25 * labelDepth(pitch) + ease * std::max(0.2 * pitch, 12.0);
    }
    const qreal forFold = unfolded > 0 ? (2 * foldRadius() + 1.3 * wagonWidth()) / (lanes - 1) : 0;
    return std::max(forFold, wagonWidth() + 0.26 * pitch) + ease * std::max(0.42 * pitch, 26.0);
}

qreal Fit::radius() const
{
    return (closed && throat != Throat::Fan ? 1.1 : 1.4) * pitch;
}

qreal Fit::margin() const
{
    return wagonWidth() / 2 + (closed ? 1.15 * labelDepth(pitch) : captionDepth * pitch);
}

qreal Fit::turnFor(qreal offset) const
{
    return std::acos(std::max(1 - offset / (2 * radius()), std::cos(ladderAngle)));
}

qreal Fit::ladderFor(qreal offset) const
{
    return std::max(0.0, offset - 2 * radius() * (1 - std::cos(ladderAngle))) /
           std::sin(ladderAngle);
}

qreal Fit::pointsLength() const
{
    const qreal offset = spread() / 2;
    return throat == Throat::Crosswise ? radius()
           : throat == Throat::Hairpin ? 3 * radius()
                                       : 2 * radius() * std::sin(turnFor(offset)) +
                                             ladderFor(offset) * std::cos(ladderAngle);
}

qreal Fit::headshuntLength(int wagons) const
{
    return (engineLength + wagons + (closed ? bufferLength : 0.15)) * pitch;
}

qreal Fit::beforePoints(int wagons) const
{
    return throat == Throat::Fan ? headshuntLength(wagons) : (closed ? 0.6 : 0.75) * pitch;
}

qreal Fit::beforeLanes() const
{
    return throat == Throat::Crosswise ? headshuntLength(std::max(headshunt, farPlaces)) + radius()
           : throat == Throat::Hairpin ? 2 * radius() + 0.62 * wagonWidth()
                                       : margin();
}

qreal Fit::along() const
{
    if (unfolded > 0) {
        return beforePoints(headshunt) + pointsLength() + (mouthLength + unfolded) * pitch +
               foldRadius() + 0.62 * wagonWidth();
    }
    const qreal end = farPlaces > 0 ? mouthLength * pitch + pointsLength() + beforePoints(farPlaces)
                                    : bufferLength * pitch;
    return beforePoints(headshunt) + pointsLength() + (mouthLength + places) * pitch + end;
}

qreal Fit::across() const
{
    const qreal turnedBack = headshuntLength(std::max(headshunt, farPlaces)) - radius();
    const qreal besideLanes = spread() + (closed ? 0.7 * wagonWidth() : margin());
    return beforeLanes() + std::max(besideLanes, throat == Throat::Hairpin ? turnedBack : 0);
}

qreal labelDepth(qreal pitch)
{
    return std::min(0.6 * pitch, std::max(0.34 * pitch, 15.0));
}

Fit bestFit(const RailPlan& rails, QSizeF room, bool tall)
{
    Fit fit{.headshunt = rails.headshunt, .farPlaces = rails.farPlaces, .closed = rails.closed};
    for (const LaneSpec& lane : rails.lanes) {
        ++fit.lanes;
        fit.places = std::max(fit.places, lane.places + (lane.depot.empty() ? 0 : 1));
    }
    Fit best = largest(fit, Throat::Fan, room);
    if (const Fit crosswise = largest(fit, Throat::Crosswise, room);
        (tall || rails.closed) && crosswise.pitch > 1.06 * best.pitch) {
        best = crosswise;
    }
    // It is the least like a real yard, so it is kept for wagons that would be hard to tap.
    constexpr qreal roomyPitch = 56;
    if (rails.closed && best.pitch < roomyPitch) {
        const Fit hairpin = largest(fit, Throat::Hairpin, room);
        best = hairpin.pitch > 1.08 * best.pitch ? hairpin : best;
    }
    constexpr qreal smallPitch = 40;
    if (rails.mayFold && tall && best.pitch < smallPitch) {
        const std::optional<Fit> fold = folded(fit, rails, room);
        best = fold && fold->pitch > 1.12 * best.pitch ? *fold : best;
    }
    return best;
}

} // namespace railway::detail
