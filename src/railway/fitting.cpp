#include "railway/fitting.h"

#include "railway/layout.h"

#include <QtMath>

#include <algorithm>

namespace railway::detail {
namespace {

// What a track needs to each side, and what a wagon's height adds up the screen.
constexpr qreal halfTrack = 0.36;
constexpr qreal crown = 0.64;
// The name of an open plan's first or last lane, or its signal.
constexpr qreal caption = 0.5;

bool fits(const Fit& fit, QSizeF room, qreal sceneryDepth = 0)
{
    return (fit.along() + (fit.tall ? sceneryDepth : 0)) * fit.pitch <= room.width() &&
           (fit.across() + (fit.tall ? 0 : sceneryDepth)) * fit.pitch <= room.height();
}

// Bays of this length are easy to read and to tap. It is 45 on a phone, and 74 on a laptop.
qreal amplePitch(QSizeF room)
{
    return 24 + std::sqrt(room.width() * room.height()) / 18.5;
}

// Up to an ample size, all room goes to the bays. Beyond it, curves and scenery get their share.
Fit largest(Fit fit, QSizeF room, bool folds)
{
    const qreal ample = amplePitch(room);
    for (int quarters = qFloor(4 * ample * (folds ? 1 : 1.45)); quarters >= 4 * smallestPitch;
         --quarters) {
        fit.pitch = quarters / 4.0;
        const qreal plenty = std::clamp((fit.pitch / ample - 1) * 8, 0.0, 1.0);
        fit.sweep = plenty * (fit.tall ? 0.4 : 0.7);
        fit.frontage = plenty * (fit.tall ? 0.5 : 0.8);
        fit.spacing = fit.tall && fit.rails->closed ? plenty * 0.4 : 0;
        if (folds) {
            fit.unfolded = 0;
            const qreal head = fit.along() - fit.lanesLength();
            fit.unfolded =
                std::max((fit.lanesLength() - M_PI * foldRadius) / 2,
                         room.width() / fit.pitch - head - foldRadius - halfTrack - 0.01);
        }
        if (fits(fit, room, plenty * (fit.tall ? 1.3 : 2.4))) {
            break;
        }
    }
    return fit;
}

Fit eased(Fit fit, QSizeF room)
{
    constexpr int steps = 20;
    for (int step = 0; step < steps; ++step) {
        for (const auto measure : {&Fit::spacing, &Fit::sweep, &Fit::frontage}) {
            Fit easier = fit;
            easier.*measure = std::min(1.0, fit.*measure + 1.0 / steps);
            fit = fits(easier, room,
                       measure == &Fit::spacing && !fit.tall                         ? 1.8
                       : measure == &Fit::frontage && fit.tall && fit.frontage > 0.3 ? 1.3
                                                                                     : 0)
                      ? easier
                      : fit;
        }
    }
    return fit;
}

qreal steepest(const Fit& fit)
{
    return qDegreesToRadians(std::lerp(90.0, 48.0, fit.sweep));
}

qreal foldAngle(const Fit& fit)
{
    return std::clamp((fit.lanesLength() - fit.unfolded) / foldRadius, 0.0, M_PI);
}

} // namespace

qreal Fit::radius() const
{
    return std::lerp(0.8, throat == Throat::Fan ? 1.5 : 1.0, sweep);
}

qreal Fit::plateDepth() const
{
    return rails->closed ? std::clamp(17 / pitch, 0.32, 0.5) : 0;
}

qreal Fit::before() const
{
    return tall ? bayWidth / 2 + plateDepth() : crown;
}

qreal Fit::after() const
{
    return bayWidthSeen(tall) / 2 + (tall ? 0 : plateDepth());
}

qreal Fit::gap() const
{
    const qreal least = before() + after() + (rails->closed ? 0.05 : tall ? 0.14 : 0.02);
    return least + spacing * (tall ? 0.45 : rails->closed ? 0.16 : 0.34);
}

qreal Fit::offsetOf(std::size_t lane) const
{
    // The clear line has no plates, and no wagon stands on it.
    const bool isClear = lane > 0 && rails->lanes[lane].track == clearLine;
    return static_cast<qreal>(lane) * gap() - (isClear ? (tall ? plateDepth() - 0.08 : 0.2) : 0);
}

qreal Fit::turnFor(qreal offset) const
{
    return std::acos(std::max(1 - offset / (2 * radius()), std::cos(steepest(*this))));
}

qreal Fit::ladderFor(qreal offset) const
{
    return std::max(0.0, offset - 2 * radius() * (1 - std::cos(steepest(*this)))) /
           std::sin(steepest(*this));
}

qreal Fit::headshuntLength(int wagons) const
{
    return engineLength + wagons + (rails->closed ? bufferLength : 0.05);
}

qreal Fit::pointsLength() const
{
    const qreal offset = stem();
    return throat != Throat::Fan ? radius()
                                 : 2 * radius() * std::sin(turnFor(offset)) +
                                       ladderFor(offset) * std::cos(steepest(*this));
}

qreal Fit::lanesLength() const
{
    // With two ends, a depot also has the room inside the curves.
    const bool hasTwoEnds = rails->farPlaces > 0;
    const qreal depot = hasTwoEnds ? std::lerp(0.4, 1.1, frontage) : std::lerp(0.75, 1.6, frontage);
    qreal longest = 0;
    for (const LaneSpec& lane : rails->lanes) {
        longest = std::max(longest, lane.places + (lane.depot.empty() ? 0 : depot));
    }
    return longest + (hasTwoEnds ? 0 : bufferLength);
}

qreal Fit::beforePoints(int wagons) const
{
    return throat == Throat::Fan ? headshuntLength(wagons) + (tall ? crown / 2 : 0)
           : tall                ? crown
                                 : halfTrack;
}

qreal Fit::foldWidth() const
{
    return unfolded > 0 ? foldRadius * (1 - std::cos(foldAngle(*this))) + halfTrack : 0;
}

qreal Fit::beforeLanes() const
{
    if (throat == Throat::Beside) {
        return 2 * radius() + (tall ? halfTrack + 0.12 * sweep : crown);
    }
    return std::max(
        {foldWidth(), before() + (rails->closed ? 0.08 : caption),
         throat == Throat::Crosswise ? headshuntLength(rails->headshunt) + radius() : 0});
}

qreal Fit::along() const
{
    const qreal head = beforePoints(rails->headshunt) + pointsLength();
    if (unfolded > 0) {
        qreal longest = unfolded + foldRadius + halfTrack;
        for (std::size_t inner = 1; inner + 1 < rails->lanes.size(); ++inner) {
            longest = std::max(longest, rails->lanes[inner].places + bufferLength);
        }
        return head + mouthLength + longest;
    }
    const qreal tail = rails->farPlaces == 0 ? 0
                       : throat == Throat::Fan
                           ? mouthLength + pointsLength() + headshuntLength(rails->farPlaces)
                           : mouthLength + pointsLength() + halfTrack;
    const qreal beside = throat == Throat::Beside
                             ? headshuntLength(std::max(rails->headshunt, rails->farPlaces))
                             : 0;
    return head + std::max(mouthLength + lanesLength(), beside - mouthLength * (tail > 0 ? 1 : 0)) +
           tail;
}

qreal Fit::across() const
{
    const qreal beyond = throat == Throat::Beside && rails->farPlaces > 0 ? 2 * radius() + halfTrack
                         : rails->closed
                             ? std::max(halfTrack + 0.06 + 0.2 * sweep, after())
                             : std::max(foldWidth(), after() + caption + (tall ? 0 : 0.3));
    return beforeLanes() + spread() + beyond;
}

Fit bestFit(const RailPlan& rails, QSizeF room, bool tall)
{
    const qreal ample = amplePitch(room);
    Fit best;
    qreal bestWorth = 0;
    // `merit` is how like a real yard it looks. That only decides between ample sizes, or near
    // ones.
    const auto consider = [&](Throat throat, qreal merit, bool folds = false) {
        const Fit fit = largest({.rails = &rails, .tall = tall, .throat = throat}, room, folds);
        const qreal worth = (tall ? 12 : 1) * std::min(fit.pitch, 0.98 * ample) + merit * fit.pitch;
        if (worth > bestWorth) {
            best = fit;
            bestWorth = worth;
        }
    };
    consider(Throat::Fan, 1.05);
    if (rails.closed) {
        consider(Throat::Beside, tall ? 1 : 0.7);
    } else if (tall) {
        consider(Throat::Crosswise, 1);
    }
    if (tall && rails.mayFold && best.pitch < 0.98 * ample) {
        consider(Throat::Crosswise, 0.7, true);
    }
    return eased(best, room);
}

} // namespace railway::detail
