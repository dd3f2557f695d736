#include "solids/drawing.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <span>

namespace solids {
namespace {

constexpr QVector3D toViewer(0, static_cast<float>(rise), static_cast<float>(foreshortening));
// The sun is high on the left, and a little behind.
constexpr QVector3D toSun(-0.4F, -0.15F, 0.9F);

QPointF project(QVector3D point)
{
    return {point.x(), point.y() * foreshortening - point.z() * rise};
}

QPolygonF project(std::span<const QVector3D> points)
{
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const QVector3D point : points) {
        polygon.append(project(point));
    }
    return polygon;
}

// Shade takes least of the blue, and so keeps pale walls from turning grey.
Colour shaded(Colour colour, qreal depth)
{
    return qRgb(qRound(qRed(colour) * (1 - 0.92 * depth)), qRound(qGreen(colour) * (1 - depth)),
                qRound(qBlue(colour) * (1 - 0.9 * depth) + 24 * depth));
}

QRectF around(QPointF centre, qreal radius)
{
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

QRectF boundsOf(const Solid& solid)
{
    return solid.shape == Solid::Shape::Ball ? around(project(solid.corners.front()), solid.radius)
                                             : project(solid.corners).boundingRect();
}

// Andrew's monotone chain.
QPolygonF hullOf(QPolygonF points)
{
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2 && !points.isEmpty(); ++half) {
        const qsizetype start = hull.size();
        for (const QPointF point : std::as_const(points)) {
            while (hull.size() >= start + 2) {
                const QPointF last = hull.last() - hull[hull.size() - 2];
                const QPointF next = point - hull.last();
                if (last.x() * next.y() > last.y() * next.x()) {
                    break;
                }
                hull.removeLast();
            }
            hull.append(point);
        }
        hull.removeLast();
        std::ranges::reverse(points);
    }
    return hull;
}

// The hull round ellipses of that radius and flatness at each point.
QPolygonF grown(const QPolygonF& points, qreal radius, qreal flatness)
{
    const int rim = radius > 0 ? 12 : 1;
    QPolygonF all;
    for (int i = 0; i < rim; ++i) {
        const qreal angle = 2 * M_PI * i / rim;
        all += points.translated(radius * std::cos(angle), radius * flatness * std::sin(angle));
    }
    return hullOf(all);
}

QVector3D centreOf(std::span<const QVector3D> points)
{
    QVector3D sum;
    for (const QVector3D point : points) {
        sum += point;
    }
    return sum / static_cast<float>(points.size());
}

// Summed over the whole face, so that a corner which is given twice does no harm.
QVector3D normalOf(std::span<const QVector3D> face)
{
    QVector3D sum;
    for (std::size_t i = 1; i + 1 < face.size(); ++i) {
        sum += QVector3D::crossProduct(face[i] - face[0], face[i + 1] - face[0]);
    }
    return sum.length() > 0 ? sum / sum.length() : sum;
}

// Puts solids in the order in which to paint them, by the boxes round them in their model.
class Sorter {
public:
    Sorter(const Model& model, const Model& turned, QVector3D eye) : m_eye(eye)
    {
        for (std::size_t i = 0; i < model.size(); ++i) {
            const Solid& solid = model[i];
            Cell cell{solid.corners.front(), solid.corners.front(), boundsOf(turned[i]),
                      solid.shape == Solid::Shape::Ball};
            for (const QVector3D corner : solid.corners) {
                for (int axis = 0; axis < 3; ++axis) {
                    cell.low[axis] = std::min(cell.low[axis], corner[axis] - solid.radius);
                    cell.high[axis] = std::max(cell.high[axis], corner[axis] + solid.radius);
                }
            }
            m_cells.push_back(cell);
        }
    }

    std::vector<std::size_t> furthestFirst()
    {
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            visit(i);
        }
        return m_order;
    }

private:
    struct Cell {
        QVector3D low;
        QVector3D high;
        QRectF seen;
        bool isBall = false;
        bool visited = false;
    };

    bool isBehind(std::size_t first, std::size_t second) const
    {
        constexpr float slack = 0.001F;
        const Cell& a = m_cells[first];
        const Cell& b = m_cells[second];
        if (a.isBall && b.isBall) {
            return QVector3D::dotProduct(a.low + a.high - b.low - b.high, m_eye) < 0;
        }
        bool apart = false;
        for (int axis = 0; axis < 3; ++axis) {
            const bool below = a.high[axis] <= b.low[axis] + slack;
            const bool above = b.high[axis] <= a.low[axis] + slack;
            if (below != above && (below ? m_eye[axis] : -m_eye[axis]) < slack) {
                return false;
            }
            apart = apart || below != above;
        }
        return apart || first < second;
    }

    void visit(std::size_t index)
    {
        if (std::exchange(m_cells[index].visited, true)) {
            return;
        }
        for (std::size_t other = 0; other < m_cells.size(); ++other) {
            if (!m_cells[other].visited && m_cells[other].seen.intersects(m_cells[index].seen) &&
                isBehind(other, index)) {
                visit(other);
            }
        }
        m_order.push_back(index);
    }

    QVector3D m_eye;
    std::vector<Cell> m_cells;
    std::vector<std::size_t> m_order;
};

// In pixels, since Qt cuts a curve that is shorter than 1 into far more pieces than it needs.
void paintEllipse(QPainter& painter, const QRectF& ellipse)
{
    const QTransform toPixels = painter.worldTransform();
    painter.setWorldTransform({});
    painter.drawEllipse(toPixels.mapRect(ellipse));
    painter.setWorldTransform(toPixels);
}

} // namespace

Drawing::Drawing(const Model& model, qreal heading, qreal dusk) : m_dusk(dusk)
{
    const QPointF way(std::cos(qDegreesToRadians(heading)),
                      std::sin(qDegreesToRadians(heading)) / foreshortening);
    QMatrix4x4 turn;
    turn.rotate(static_cast<float>(qRadiansToDegrees(std::atan2(way.y(), way.x()))), 0, 0, 1);
    turn.scale(static_cast<float>(std::hypot(way.x(), way.y())), 1, 1);
    Model turned = model;
    QPolygonF ground;
    for (Solid& solid : turned) {
        for (QVector3D& corner : solid.corners) {
            corner = turn.map(corner);
            if (solid.finish != Finish::Steam && solid.finish != Finish::Aloft) {
                ground.append(project({corner.x(), corner.y(), 0}));
            }
        }
    }
    m_footprint = ground.boundingRect();
    m_shadow.setFillRule(Qt::WindingFill);

    for (const std::size_t index :
         Sorter(model, turned, turn.inverted().mapVector(toViewer)).furthestFirst()) {
        const Solid& solid = turned[index];
        solid.shape == Solid::Shape::Loft    ? addLoft(solid)
        : solid.shape == Solid::Shape::Panel ? addPanel(solid)
                                             : addBall(solid);
        const QRectF seen = boundsOf(solid);
        m_extent |= seen;
        m_bounds |= solid.finish == Finish::Steam ? QRectF() : seen;
        if (solid.finish == Finish::Flame || (solid.finish == Finish::Lamp && dusk > 0)) {
            m_halos.push_back({{}, around(seen.center(), 2.2 * seen.width()), colourOf(solid, {})});
            m_extent |= m_halos.back().ellipse;
        }
        // A small part's shadow would be lost in that of what it is fixed to.
        if (solid.finish == Finish::Matt && solid.shape != Solid::Shape::Panel &&
            seen.width() + seen.height() > 0.2) {
            addShadow(solid);
        }
    }
}

QPolygonF Drawing::outline(qreal margin) const
{
    QPolygonF points;
    for (const Patch& patch : m_patches) {
        points += patch.polygon;
    }
    return grown(hullOf(points), margin, 1);
}

void Drawing::paintGround(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    for (const Patch& patch : m_ground) {
        painter.setBrush(patch.colour);
        painter.drawPolygon(patch.polygon);
    }
}

void Drawing::paint(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    for (const Patch& patch : m_patches) {
        painter.setBrush(patch.colour);
        patch.polygon.isEmpty() ? paintEllipse(painter, patch.ellipse)
                                : painter.drawPolygon(patch.polygon);
    }
    for (const Patch& halo : m_halos) {
        paintHalo(painter, halo.ellipse, halo.colour, 0.55);
    }
}

void Drawing::addLoft(const Solid& solid)
{
    const std::span<const QVector3D> all = solid.corners;
    const std::size_t count = all.size() / 2;
    const QVector3D centre = centreOf(all);
    // A coat under the faces hides the hairlines between their smoothed edges.
    if (solid.finish != Finish::Glass) {
        m_patches.push_back({hullOf(project(all)), {}, colourOf(solid, toViewer * 0.7F)});
    }
    const auto addFace = [&](std::span<const QVector3D> face) {
        QVector3D normal = normalOf(face);
        normal *= QVector3D::dotProduct(normal, centreOf(face) - centre) < 0 ? -1.0F : 1.0F;
        if (QVector3D::dotProduct(normal, toViewer) > 0.01F) {
            m_patches.push_back({project(face), {}, colourOf(solid, normal)});
        }
    };
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t next = (i + 1) % count;
        addFace(std::array{all[i], all[next], all[count + next], all[count + i]});
    }
    addFace(all.first(count));
    addFace(all.last(count));
}

void Drawing::addPanel(const Solid& solid)
{
    const QVector3D normal = normalOf(solid.corners);
    (solid.finish == Finish::Ground ? m_ground : m_patches)
        .push_back(
            {project(solid.corners),
             {},
             colourOf(solid, QVector3D::dotProduct(normal, toViewer) < 0 ? -normal : normal)});
}

// A ball is a disc in shade, and smaller ones on it towards the sun.
void Drawing::addBall(const Solid& solid)
{
    const QPointF centre = project(solid.corners.front());
    const QPointF sunward = QPointF(-0.6, -0.8) * solid.radius;
    if (solid.finish == Finish::Steam) {
        m_patches.push_back({{}, around(centre, solid.radius), colourOf(solid, {0, 0, 1})});
        return;
    }
    for (const auto& [size, normal] :
         {std::pair(1.0, QVector3D(0.2F, 0.8F, 0)), std::pair(0.84, QVector3D(0, 0.3F, 0.7F)),
          std::pair(0.52, QVector3D(-0.45F, 0.3F, 0.75F))}) {
        m_patches.push_back({{},
                             around(centre + sunward * (1 - size) * 0.85, size * solid.radius),
                             colourOf(solid, normal)});
    }
}

void Drawing::addShadow(const Solid& solid)
{
    QPolygonF cast;
    for (const QVector3D corner : solid.corners) {
        cast.append(project(corner - toSun * std::max(0.0F, corner.z()) / toSun.z()));
    }
    cast = grown(cast, solid.radius, foreshortening);
    m_shadow.addPolygon(cast);
    m_shadow.closeSubpath();
    m_extent |= cast.boundingRect();
}

QColor Drawing::colourOf(const Solid& solid, QVector3D normal) const
{
    const bool isLit = solid.finish == Finish::Window || solid.finish == Finish::Lamp;
    if (solid.finish == Finish::Flame || (isLit && m_dusk > 0)) {
        return solid.finish == Finish::Flame ? solid.colour : lamplight;
    }
    // The sky behind the viewer lights what the sun leaves.
    const qreal light =
        0.645 + 0.44 * std::max(-0.25F, QVector3D::dotProduct(normal, toSun)) + 0.335 * normal.y();
    QColor colour = dimmed(light < 1 ? shaded(solid.colour, 1 - light)
                                     : lighter(solid.colour, 1.6 * (light - 1)),
                           m_dusk);
    colour.setAlpha(solid.finish == Finish::Glass ? 34 : solid.finish == Finish::Steam ? 170 : 255);
    return colour;
}

// Smoothing so many edges would take longer than all the rest, and a faint edge hardly needs it.
void paintShadow(QPainter& painter, const QPainterPath& shadow)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(shadow, QColor(qRed(shade), qGreen(shade), qBlue(shade), 62));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintHalo(QPainter& painter, const QRectF& ellipse, QColor colour, qreal strength)
{
    QRadialGradient fading(0.5, 0.5, 0.5);
    fading.setCoordinateMode(QGradient::ObjectMode);
    for (const auto& [reach, share] : {std::pair(0.0, 1.0), {0.4, 0.42}, {0.7, 0.12}, {1.0, 0.0}}) {
        colour.setAlpha(qRound(255 * strength * share));
        fading.setColorAt(reach, colour);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fading);
    painter.drawEllipse(ellipse);
}

} // namespace solids
