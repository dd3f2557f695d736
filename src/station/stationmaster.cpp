#include "station/stationmaster.h"

#include "station/rules/plan.h"
#include "station/rules/route.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace {

QPointF spotOf(station::Point point)
{
    return QPoint(point.x, point.y);
}

} // namespace

QPointF Stationmaster::position() const
{
    // The mean of two steps, which evens out the stairs of the 2:1 and 1:2 headings.
    return (spotOf(m_trail[0]) * (1 - m_part) + spotOf(m_trail[1]) + spotOf(m_trail[2]) * m_part) /
           2;
}

qreal Stationmaster::size() const
{
    return station::sizeAt(position().y());
}

qreal Stationmaster::stride() const
{
    constexpr int stepsInACycle = 14;
    return (m_steps % stepsInACycle + m_part) / stepsInACycle;
}

QPointF Stationmaster::facing() const
{
    return spotOf(m_walker.heading) / std::hypot(m_walker.heading.x, m_walker.heading.y);
}

QPointF Stationmaster::goal() const
{
    return spotOf(m_walker.isWalking() ? m_walker.goals.back() : at());
}

void Stationmaster::place(station::Point point)
{
    m_walker = {station::ground().nearest(point).front()};
    m_trail.fill(at());
    m_steering = {};
    m_walking = false;
    emit moved();
    emit changed();
}

void Stationmaster::send(station::Point point)
{
    m_steering = {};
    follow(station::routeTo(station::ground(), at(), point));
}

void Stationmaster::steer(station::Point direction)
{
    if (direction != m_steering) {
        m_steering = direction;
        follow(station::routeAlong(station::ground(), at(), direction));
        // So that the shortest press of a key takes a step.
        if (m_trail[0] == at() && m_trail[1] == at()) {
            step();
        }
    }
}

void Stationmaster::advance(qreal milliseconds)
{
    // After a stall it goes on from where it was last seen.
    constexpr qreal longestFrame = 250;
    if (!m_walking) {
        return;
    }
    m_part += std::clamp(milliseconds, 0.0, longestFrame) / stepMs;
    while (m_part >= 1) {
        m_part -= 1;
        step();
    }
    emit moved();
    if (!m_walker.isWalking() && m_trail[0] == at() && m_trail[1] == at()) {
        arrive();
    }
}

void Stationmaster::arrive()
{
    if (!std::exchange(m_walking, false)) {
        return;
    }
    while (m_walker.isWalking()) {
        m_walker = station::stepped(std::move(m_walker));
    }
    m_trail.fill(at());
    m_part = 0;
    m_steps = 0;
    emit moved();
    emit changed();
    emit arrived();
}

void Stationmaster::follow(std::vector<station::Point> goals)
{
    m_walker = station::sent(std::move(m_walker), std::move(goals));
    m_walking = true;
    emit changed();
}

void Stationmaster::step()
{
    if (!m_walker.isWalking() && m_steering != station::Point{}) {
        m_walker =
            station::sent(m_walker, station::routeAlong(station::ground(), at(), m_steering));
    }
    const station::Point heading = m_walker.heading;
    m_walker = station::stepped(std::move(m_walker));
    m_trail = {m_trail[1], m_trail[2], at()};
    ++m_steps;
    if (m_walker.heading != heading || !m_walker.isWalking()) {
        emit changed();
    }
}
