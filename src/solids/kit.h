#pragma once

#include "solids/palette.h"

#include <QMatrix4x4>
#include <QPointF>

#include <vector>

// Every thing on the model railway is a few convex solids. x runs to the right, y towards the
// viewer and z up, and a wagon is 1 long.
namespace solids {

enum class Finish : quint8 {
    Matt,
    // It is lit from within at dusk.
    Window,
    // It throws a halo at dusk.
    Lamp,
    // It throws a halo by day too.
    Flame,
    Glass,
    Steam,
    // It is matt, and too high up to throw a shadow.
    Aloft,
    // It lies flat, and shadows fall on it.
    Ground,
};

struct Solid {
    enum class Shape : quint8 { Loft, Panel, Ball };

    Shape shape = Shape::Loft;
    // A loft's two rings, one after the other; a panel's outline; or a ball's centre.
    std::vector<QVector3D> corners;
    float radius = 0;
    Colour colour = 0;
    Finish finish = Finish::Matt;
};

// Of two solids that reach into each other, the later one covers the earlier.
using Model = std::vector<Solid>;

struct Point {
    qreal x = 0;
    qreal y = 0;
    qreal z = 0;
};

// A stretch along one axis. One number stands for so much to each side.
struct Span {
    Span(qreal half) : from(-half), to(half) {}
    Span(qreal start, qreal end) : from(start), to(end) {}

    qreal from;
    qreal to;
};

// Adds solids to a model, at a place and a turn of its own.
class Kit {
public:
    explicit Kit(Model& model) : m_model(&model) {}

    Kit at(qreal x, qreal y, qreal z = 0) const;
    // About the z axis, clockwise from above; and about the y axis, clockwise from the front.
    Kit turned(qreal degrees) const;
    Kit rolled(qreal degrees) const;
    Kit scaled(qreal factor) const { return scaled(factor, factor, factor); }
    Kit scaled(qreal x, qreal y, qreal z) const;
    Kit with(Finish finish) const;

    void box(Span x, Span y, Span z, Colour colour) const;
    // A cylinder or cone that stands upright, a cylinder along x, and one along y.
    void post(qreal foot, qreal head, Span z, Colour colour, int sides = 12) const;
    void tube(Span x, qreal radius, Colour colour, int sides = 12) const;
    void disc(qreal radius, Span y, Colour colour, int sides = 14) const;
    // A section in y and z, drawn out along x.
    void prism(Span x, const std::vector<QPointF>& section, Colour colour) const;
    // An outline in x and y, drawn upwards and scaled by `flare` at its top.
    void slab(const std::vector<QPointF>& outline, Span z, Colour colour, qreal flare = 1) const;
    void rod(Point from, Point to, qreal radius, Colour colour) const;
    void ball(qreal radius, Colour colour) const;

    // Flat shapes: any, one that faces the viewer, a round one that does, and one that faces up.
    void panel(const std::vector<Point>& outline, Colour colour) const;
    void front(Span x, Span z, Colour colour) const;
    void spot(qreal radius, Colour colour) const;
    void top(Span x, Span y, Colour colour) const;

private:
    void add(Solid::Shape shape, const std::vector<Point>& corners, Colour colour) const;

    Model* m_model;
    QMatrix4x4 m_frame;
    Finish m_finish = Finish::Matt;
};

// A prism's section: walls as high as `eaves`, under a round roof that rises by `bulge` more.
std::vector<QPointF> arch(qreal half, qreal foot, qreal eaves, qreal bulge);
// The middles of so many equal parts of a span.
std::vector<qreal> spread(Span span, int count);

} // namespace solids
