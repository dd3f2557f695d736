#include "railway/ground.h"

#include "railway/dice.h"

#include <QPainter>
#include <QtMath>

namespace railway {
namespace {

using solids::Colour;
using solids::darker;
using solids::lighter;

class Groundsman {
public:
    Groundsman(QPainter& painter, const Composition& place, qreal dusk)
        : m_painter(painter), m_place(place), m_recipe(*place.recipe), m_unit(place.unit),
          m_dusk(dusk), m_dice(place.view, 1), m_swell(m_dice.between(0, 6))
    {
    }

    void paint()
    {
        m_painter.setPen(Qt::NoPen);
        const QRectF& road = m_place.road;
        const bool isSnowy = m_recipe.surface == Surface::Snow;
        cover(band(0, road.top()), isSnowy ? Surface::Snow : Surface::Grass, m_recipe.land);
        cover(band(road.bottom(), m_place.shore + 0.3 * m_unit), m_recipe.surface, m_recipe.yard);
        paintRoad(road);

        const QRectF front = band(m_place.shore, m_place.whole.bottom() + 1);
        switch (m_recipe.foreground) {
        case Foreground::Sea:
            paintQuay(front, 0x63c0c8, 0x3283b0);
            break;
        case Foreground::Canal:
            paintQuay(front, 0x6aaea6, 0x44858f);
            break;
        case Foreground::River:
            paintBank(front, 0xd8c591, 0x78c5d0, 0x4898bd);
            break;
        case Foreground::Ice:
            paintBank(front, 0xc5d3e8, 0xdcf1f8, 0xbcdff0);
            break;
        case Foreground::Crops:
            paintCrops(front);
            break;
        case Foreground::Pasture:
            cover(front, Surface::Grass, darker(m_recipe.land, 0.03));
            break;
        case Foreground::Street:
            cover(front, Surface::Grass, m_recipe.land);
            cover(band(front.top(), front.top() + 0.62 * m_unit), Surface::Flags, m_recipe.road,
                  0.55);
            fill(band(front.top() + 0.62 * m_unit, front.top() + 0.7 * m_unit),
                 lighter(m_recipe.yard, 0.4));
            fill(band(front.top(), front.top() + 0.1 * m_unit), lighter(m_recipe.yard, 0.4));
            fill(band(front.top() + 0.1 * m_unit, front.top() + 0.15 * m_unit),
                 darker(m_recipe.road));
            break;
        }
    }

    void paint(const MapPlan& map)
    {
        m_painter.setPen(Qt::NoPen);
        cover(band(0, m_place.whole.bottom()), Surface::Grass, m_recipe.land);
        // A platform or a snowfield is one piece in each row.
        std::map<std::pair<int, Colour>, QRectF> stretches;
        for (int cell = 0; cell < map.cells(); ++cell) {
            const Recipe& recipe = map.recipeAt(cell);
            const QRectF area = map.cellOf(cell);
            if (recipe.surface == Surface::Snow) {
                stretches[{cell / map.columns, recipe.land}] |=
                    area.adjusted(-0.4 * m_unit, 0.1 * m_unit, 0.4 * m_unit, 2 * m_unit);
            } else if (map.isPaved(cell)) {
                stretches[{cell / map.columns, recipeOf(Place::Town).yard}] |=
                    area.adjusted(0, 1.2 * m_unit, 0, -0.05 * m_unit);
            } else {
                const qreal inset = std::max(0.3 * m_unit, area.width() / 2 - 2.3 * m_unit);
                spread(area.adjusted(inset, 1.2 * m_unit, -inset, -0.05 * m_unit), recipe.yard);
            }
        }
        for (const auto& [stretch, area] : stretches) {
            spread(area, stretch.second);
        }
        paintBank(band(map.shore(), m_place.whole.bottom() + 1), 0xe6d6a4, 0x63c0c8, 0x3283b0);
    }

private:
    // A rounded patch of ground with an uneven edge.
    void spread(const QRectF& area, Colour colour)
    {
        const qreal swell = m_dice.between(0, 6);
        QPainterPath rim;
        rim.addRoundedRect(area, 1.1 * m_unit, 1.1 * m_unit);
        QPolygonF outline;
        for (int i = 0; i < 120; ++i) {
            const QPointF at = rim.pointAtPercent(i / 120.0);
            outline.append(at + 0.07 * m_unit *
                                    QPointF(std::sin(swell + 2.2 * at.y() / m_unit),
                                            std::sin(swell + 1.7 * at.x() / m_unit)));
        }
        m_painter.setBrush(lit(colour));
        m_painter.drawPolygon(outline);
    }

    QRectF band(qreal top, qreal bottom) const
    {
        return {0, top, m_place.whole.width() + 1, std::max(0.0, bottom - top)};
    }
    QColor lit(Colour colour) const { return solids::dimmed(colour, m_dusk); }
    // Whole pixels are far quicker to fill than smoothed edges.
    void fill(const QRectF& area, Colour colour)
    {
        m_painter.fillRect(area.toAlignedRect(), lit(colour));
    }

    QPointF somewhereIn(const QRectF& area)
    {
        const qreal x = m_dice.between(area.left(), area.right());
        return {x, m_dice.between(area.top(), area.bottom())};
    }

    // How many marks an area gets, at so many to a square wagon length.
    int marksFor(const QRectF& area, qreal density) const
    {
        return qRound(density * area.width() * area.height() / (m_unit * m_unit));
    }

    void cover(const QRectF& area, Surface surface, Colour colour, qreal scale = 1)
    {
        fill(area, colour);
        if (surface == Surface::Flags) {
            layFlags(area, colour, QSizeF(0.4, 0.22) * m_unit * scale);
            return;
        }
        m_painter.save();
        m_painter.setClipRect(area.toAlignedRect());
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (int i = 0; i < marksFor(area, 0.3); ++i) {
            m_painter.setBrush(lit(i % 2 == 0 ? lighter(colour, 0.05) : darker(colour, 0.025)));
            const qreal radius = m_dice.between(0.5, 1.4) * m_unit;
            m_painter.drawEllipse(somewhereIn(area), radius, 0.36 * radius);
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (int i = 0; i < marksFor(area, surface == Surface::Grit ? 7 : 1.3); ++i) {
            const QPointF at = somewhereIn(area);
            if (surface == Surface::Grass) {
                plantTuft(at, colour, i);
            } else {
                const qreal length = surface == Surface::Snow ? m_dice.between(0.1, 0.3)
                                                              : m_dice.between(0.02, 0.06);
                fill({at, QSizeF(length, 0.018) * m_unit},
                     i % 3 == 0 ? lighter(colour, 0.25) : darker(colour, 0.08));
            }
        }
        m_painter.restore();
    }

    void plantTuft(QPointF root, Colour grass, int count)
    {
        const auto at = [&](qreal x, qreal y) { return root + QPointF(x, y) * m_unit; };
        m_painter.setBrush(lit(solids::mix(grass, solids::needles, 0.25)));
        m_painter.drawPolygon(
            QPolygonF({at(-0.03, 0), at(-0.055, -0.06), at(-0.012, -0.025), at(0, -0.085),
                       at(0.014, -0.025), at(0.055, -0.055), at(0.03, 0)}));
        if (count % 5 == 0) {
            m_painter.setBrush(lit(count % 3 == 0 ? solids::lamplight : solids::snow));
            for (const QPointF flower : {at(0.09, -0.03), at(0.15, 0.02), at(-0.09, 0.02)}) {
                m_painter.drawEllipse(flower, 0.017 * m_unit, 0.015 * m_unit);
            }
        }
    }

    void layFlags(const QRectF& area, Colour colour, QSizeF flag)
    {
        for (int row = 0; row * flag.height() < area.height(); ++row) {
            for (int column = 0; (column - 1) * flag.width() < area.width(); ++column) {
                if (const int tone = m_dice.below(9); tone < 3) {
                    const QPointF corner((column - row % 2 * 0.5) * flag.width(),
                                         area.top() + row * flag.height());
                    fill(QRectF(corner, flag - QSizeF(2, 2)) & area,
                         tone == 0 ? lighter(colour, 0.2) : darker(colour, 0.018 * tone));
                }
            }
        }
    }

    void paintRoad(const QRectF& road)
    {
        const qreal line = 0.035 * m_unit;
        fill(band(road.top(), road.bottom()), m_recipe.road);
        const bool isMadeUp = m_recipe.surface == Surface::Flags;
        for (const qreal share : isMadeUp ? std::array{0.0, 0.92} : std::array{0.26, 0.66}) {
            const qreal y = road.top() + share * road.height();
            fill(band(y, y + line),
                 isMadeUp ? lighter(m_recipe.yard, 0.45) : darker(m_recipe.road, 0.06));
        }
    }

    // The marks of skates.
    void scoreIce(const QRectF& ice)
    {
        m_painter.setPen(QPen(lit(solids::snow), 0.022 * m_unit));
        for (int i = 0; i < marksFor(ice, 0.9); ++i) {
            const qreal width = m_dice.between(0.8, 2.2) * m_unit;
            const QPointF corner = somewhereIn(ice) - QPointF(width / 2, 0);
            m_painter.drawArc(QRectF(corner, QSizeF(width, 0.3 * width)), 16 * m_dice.below(360),
                              16 * 200);
        }
        m_painter.setPen(Qt::NoPen);
    }

    void paintWater(const QPolygonF& outline, Colour shallow, Colour deep)
    {
        const QRectF area = outline.boundingRect();
        QLinearGradient depth(0, area.top(), 0, area.top() + std::max(area.height(), 1.4 * m_unit));
        depth.setStops({{0, lit(shallow)}, {1, lit(deep)}});
        m_painter.setBrush(depth);
        m_painter.drawPolygon(outline);
        const QRectF open = area.adjusted(0, 0.3 * m_unit, 0, 0);
        if (m_recipe.foreground == Foreground::Ice) {
            scoreIce(open);
            return;
        }
        for (int i = 0; i < marksFor(open, 3); ++i) {
            QColor glint(solids::dimmed(0xe4f7f8, m_dusk / 2));
            glint.setAlpha(40 + m_dice.below(70));
            const QPointF at = somewhereIn(open);
            m_painter.fillRect(
                QRectF(at, QSizeF(m_dice.between(0.1, 0.4), 0.02) * m_unit).toAlignedRect(), glint);
        }
    }

    // All below a line that swings about a height.
    QPolygonF below(qreal y, qreal swing, qreal wavelength) const
    {
        QPolygonF outline{m_place.whole.bottomRight() + QPointF(1, 1),
                          m_place.whole.bottomLeft() + QPointF(0, 1)};
        const qreal step = wavelength * m_unit / 16;
        for (int i = 0; (i - 1) * step < m_place.whole.width(); ++i) {
            const qreal angle = m_swell + i * M_PI / 8;
            outline.append(
                {i * step, y + swing * m_unit * (std::sin(angle) + 0.4 * std::sin(2.3 * angle))});
        }
        return outline;
    }

    void paintQuay(const QRectF& front, Colour shallow, Colour deep)
    {
        const qreal foot = front.top() + 0.27 * m_unit;
        const QRectF wall = band(front.top(), foot + 0.03 * m_unit);
        fill(wall, 0x8f877e);
        layFlags(wall, 0x8f877e, QSizeF(0.3, 0.09) * m_unit);
        fill(band(foot - 0.07 * m_unit, wall.bottom()), 0x56705f);
        fill(band(front.top() - 0.12 * m_unit, front.top()), 0xf1e8d2);
        m_painter.setBrush(lit(0xdff5f2));
        m_painter.drawPolygon(below(foot, 0.008, 0.9));
        paintWater(below(foot + 0.05 * m_unit, 0.016, 1.3), shallow, deep);
    }

    void paintBank(const QRectF& front, Colour bank, Colour shallow, Colour deep)
    {
        m_painter.setBrush(lit(bank));
        m_painter.drawPolygon(below(front.top() + 0.1 * m_unit, 0.05, 6));
        m_painter.setBrush(lit(lighter(shallow, 0.6)));
        m_painter.drawPolygon(below(front.top() + 0.22 * m_unit, 0.07, 6));
        paintWater(below(front.top() + 0.27 * m_unit, 0.08, 6), shallow, deep);
    }

    void paintCrops(const QRectF& front)
    {
        int field = m_dice.below(3);
        for (qreal left = -m_dice.between(0, 2) * m_unit; left < front.right(); ++field) {
            const qreal width = m_dice.between(3, 5) * m_unit;
            const Colour crop = std::array<Colour, 3>{0xe9c96a, 0xb08a5e, 0xc2d06a}.at(field % 3);
            fill({left, front.top(), width, front.height()}, crop);
            for (int row = 1; row * 0.15 * m_unit < front.height(); ++row) {
                fill({left + 0.1 * m_unit, front.top() + row * 0.15 * m_unit, width - 0.3 * m_unit,
                      0.045 * m_unit},
                     darker(crop, 0.08));
            }
            fill({left + width - 0.1 * m_unit, front.top(), 0.1 * m_unit, front.height()},
                 m_recipe.land);
            left += width;
        }
    }

    QPainter& m_painter;
    const Composition& m_place;
    const Recipe& m_recipe;
    qreal m_unit;
    qreal m_dusk;
    Dice m_dice;
    // It shifts the bends of the shore.
    qreal m_swell;
};

} // namespace

void paintGround(QPainter& painter, const Composition& place, qreal dusk)
{
    Groundsman(painter, place, dusk).paint();
}

void paintGround(QPainter& painter, const MapPlan& map, qreal dusk)
{
    Groundsman(painter, {&recipeOf(Place::Yard), {{}, map.size}, map.unit}, dusk).paint(map);
}

} // namespace railway
