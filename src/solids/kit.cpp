#include "solids/kit.h"

#include <QQuaternion>
#include <QtMath>

namespace solids {
namespace {

QVector3D vectorOf(Point point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

std::vector<QPointF> circle(qreal radius, int sides)
{
    std::vector<QPointF> points;
    points.reserve(sides);
    for (int i = 0; i < sides; ++i) {
        const qreal angle = 2 * M_PI * (i + 0.5) / sides;
        points.emplace_back(radius * std::cos(angle), radius * std::sin(angle));
    }
    return points;
}

} // namespace

Kit Kit::at(qreal x, qreal y, qreal z) const
{
    Kit moved = *this;
    moved.m_frame.translate(vectorOf({x, y, z}));
    return moved;
}

Kit Kit::turned(qreal degrees) const
{
    Kit moved = *this;
    moved.m_frame.rotate(static_cast<float>(degrees), 0, 0, 1);
    return moved;
}

Kit Kit::rolled(qreal degrees) const
{
    Kit moved = *this;
    moved.m_frame.rotate(static_cast<float>(degrees), 0, 1, 0);
    return moved;
}

Kit Kit::scaled(qreal x, qreal y, qreal z) const
{
    Kit moved = *this;
    moved.m_frame.scale(vectorOf({x, y, z}));
    return moved;
}

Kit Kit::with(Finish finish) const
{
    Kit other = *this;
    other.m_finish = finish;
    return other;
}

void Kit::box(Span x, Span y, Span z, Colour colour) const
{
    slab({{x.from, y.from}, {x.to, y.from}, {x.to, y.to}, {x.from, y.to}}, z, colour);
}

void Kit::post(qreal foot, qreal head, Span z, Colour colour, int sides) const
{
    slab(circle(foot, sides), z, colour, head / foot);
}

void Kit::tube(Span x, qreal radius, Colour colour, int sides) const
{
    prism(x, circle(radius, sides), colour);
}

void Kit::disc(qreal radius, Span y, Colour colour, int sides) const
{
    turned(90).tube(y, radius, colour, sides);
}

void Kit::prism(Span x, const std::vector<QPointF>& section, Colour colour) const
{
    std::vector<Point> corners;
    for (const qreal end : {x.from, x.to}) {
        for (const QPointF point : section) {
            corners.push_back({end, point.x(), point.y()});
        }
    }
    add(Solid::Shape::Loft, corners, colour);
}

void Kit::slab(const std::vector<QPointF>& outline, Span z, Colour colour, qreal flare) const
{
    std::vector<Point> corners;
    for (const auto& [height, scale] : {std::pair(z.from, 1.0), std::pair(z.to, flare)}) {
        for (const QPointF point : outline) {
            corners.push_back({point.x() * scale, point.y() * scale, height});
        }
    }
    add(Solid::Shape::Loft, corners, colour);
}

void Kit::rod(Point from, Point to, qreal radius, Colour colour) const
{
    const QVector3D way = vectorOf(to) - vectorOf(from);
    Kit along = at(from.x, from.y, from.z);
    along.m_frame.rotate(QQuaternion::rotationTo({0, 0, 1}, way));
    along.box(radius, radius, {0, way.length()}, colour);
}

void Kit::ball(qreal radius, Colour colour) const
{
    add(Solid::Shape::Ball, {Point()}, colour);
    m_model->back().radius = m_frame.mapVector(vectorOf({radius, 0, 0})).length();
}

void Kit::panel(const std::vector<Point>& outline, Colour colour) const
{
    add(Solid::Shape::Panel, outline, colour);
}

void Kit::front(Span x, Span z, Colour colour) const
{
    panel({{x.from, 0, z.from}, {x.to, 0, z.from}, {x.to, 0, z.to}, {x.from, 0, z.to}}, colour);
}

void Kit::spot(qreal radius, Colour colour) const
{
    std::vector<Point> outline;
    for (const QPointF point : circle(radius, 16)) {
        outline.push_back({point.x(), 0, point.y()});
    }
    panel(outline, colour);
}

void Kit::top(Span x, Span y, Colour colour) const
{
    panel({{x.from, y.from}, {x.to, y.from}, {x.to, y.to}, {x.from, y.to}}, colour);
}

void Kit::add(Solid::Shape shape, const std::vector<Point>& corners, Colour colour) const
{
    Solid solid{shape, {}, 0, colour, m_finish};
    solid.corners.reserve(corners.size());
    for (const Point corner : corners) {
        solid.corners.push_back(m_frame.map(vectorOf(corner)));
    }
    m_model->push_back(std::move(solid));
}

std::vector<QPointF> arch(qreal half, qreal foot, qreal eaves, qreal bulge)
{
    constexpr int facets = 6;
    std::vector<QPointF> section{{-half, foot}, {half, foot}};
    for (int i = 0; i <= facets; ++i) {
        const qreal angle = M_PI * i / facets;
        section.emplace_back(half * std::cos(angle), eaves + bulge * std::sin(angle));
    }
    return section;
}

std::vector<qreal> spread(Span span, int count)
{
    std::vector<qreal> middles;
    middles.reserve(count);
    for (int i = 0; i < count; ++i) {
        middles.push_back(std::lerp(span.from, span.to, (i + 0.5) / count));
    }
    return middles;
}

} // namespace solids
