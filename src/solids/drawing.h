#pragma once

#include "solids/camera.h"
#include "solids/kit.h"

#include <QColor>
#include <QImage>
#include <QPainterPath>

namespace solids {

// A model as the camera sees it: flat, shaded shapes round its foot, in wagon lengths.
class Drawing {
public:
    // `heading` is the way that its x axis runs on the screen, in degrees clockwise. That axis is
    // never foreshortened, so a wagon fills its bay whichever way the track runs.
    explicit Drawing(const Model& model, qreal heading = 0, qreal dusk = 0);

    // What its solids cover, without steam; and the ground under them.
    QRectF bounds() const { return m_bounds; }
    QRectF footprint() const { return m_footprint; }
    // All that paint() may touch.
    QRectF extent() const { return m_extent; }
    const QPainterPath& shadow() const { return m_shadow; }
    // A band stretched round it, so far off.
    QPolygonF outline(qreal margin) const;

    // What lies flat goes under the shadows, and the rest over them.
    void paintGround(QPainter& painter) const;
    void paint(QPainter& painter) const;

private:
    struct Patch {
        // If it is empty, the patch is the ellipse.
        QPolygonF polygon;
        QRectF ellipse;
        QColor colour;
    };

    void addLoft(const Solid& solid);
    void addPanel(const Solid& solid);
    void addBall(const Solid& solid);
    void addShadow(const Solid& solid);
    QColor colourOf(const Solid& solid, QVector3D normal) const;

    qreal m_dusk;
    std::vector<Patch> m_ground;
    std::vector<Patch> m_patches;
    std::vector<Patch> m_halos;
    QPainterPath m_shadow;
    QRectF m_bounds;
    QRectF m_footprint;
    QRectF m_extent;
};

void paintShadow(QPainter& painter, const QPainterPath& shadow);
// A pool of light that fades towards the rim of that ellipse.
void paintHalo(QPainter& painter, const QRectF& ellipse, QColor colour, qreal strength);

} // namespace solids
