#include "railway/landscape.h"

#include "core/random.h"

#include <QFile>
#include <QLineF>
#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

#include <algorithm>
#include <map>

namespace railway {
namespace {

QString artFile(const QString& name)
{
    return QStringLiteral(":/qt/qml/ShuntingYard/art/props/%1.svg").arg(name);
}

QPointF somewhere(core::Random& random, const QRectF& area)
{
    const qreal x = random.below(1000) / 1000.0;
    const qreal y = random.below(1000) / 1000.0;
    return area.topLeft() + QPointF(x * area.width(), y * area.height());
}

QRectF square(QPointF centre, qreal side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

// Props keep a decent size beside the small wagons of a long train.
qreal unitOf(const Layout& layout)
{
    return std::max(layout.wagonWidth * 1.1, layout.pitch * 0.8);
}

class Ground {
public:
    explicit Ground(const Layout& layout)
    {
        const qreal step = layout.pitch / 3;
        for (const Lane& lane : layout.lanes) {
            if (layout.isClosed()) {
                m_taken.push_back(lane.hitArea);
            }
            for (int i = std::max(-6, qFloor(lane.from / step)); i * step < lane.to + step; ++i) {
                m_taken.push_back(square(lane.route.pointAt(i * step), layout.wagonWidth * 1.3));
            }
        }
        m_taken.push_back(layout.signal);
        m_taken.push_back(layout.captionOf(layout.first()));
        m_taken.push_back(layout.captionOf(layout.lanes.back().track));
    }

    bool isFree(const QRectF& area) const
    {
        return std::none_of(m_taken.begin(), m_taken.end(),
                            [&](const QRectF& taken) { return taken.intersects(area); });
    }

    void take(const QRectF& area) { m_taken.push_back(area); }

private:
    std::vector<QRectF> m_taken;
};

// The free plot nearest to the points, for the largest landmark that has one.
std::optional<QRectF> landmarkPlot(const Layout& layout, const Ground& ground)
{
    constexpr int grid = 48;
    const QRectF& area = layout.area;
    const QPointF wanted = layout.poseAt(layout.first(), layout.home + layout.pitch / 2).centre +
                           QPointF(-1, -1) * layout.pitch / 4;
    for (const qreal size : {layout.isClosed() ? 2.9 : 2.2, 1.8, 1.4}) {
        std::optional<QRectF> best;
        for (int cell = 0; cell < grid * grid; ++cell) {
            const int row = cell / grid;
            const QPointF offset(area.width() * (cell % grid) / grid, area.height() * row / grid);
            const QRectF plot = square(area.topLeft() + offset, size * unitOf(layout));
            if ((!best || QLineF(plot.center(), wanted).length() <
                              QLineF(best->center(), wanted).length()) &&
                area.contains(plot) && ground.isFree(plot)) {
                best = plot;
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Prop> placeProps(const Layout& layout, const QRectF& ground, const Surroundings& around)
{
    struct Kind {
        QString name;
        qreal size;
        int most;
    };

    Ground free(layout);
    std::vector<Prop> props;
    for (const Lane& lane : layout.lanes) {
        if (!lane.depot.empty()) {
            const QPointF behind = (layout.spanOf(lane.track, -1, 1).center() * 0.58 +
                                    layout.spanOf(lane.track, -2, 1).center() * 0.42);
            props.push_back(
                {QString::fromStdString(lane.depot), square(behind, 1.12 * layout.pitch)});
            free.take(props.back().area);
        }
    }
    if (const auto plot = landmarkPlot(layout, free)) {
        props.push_back({around.landmark, *plot});
        free.take(*plot);
    }
    core::Random random(11);
    for (const auto& [name, size, most] :
         {Kind{around.sights.value(0), 2.0, 1}, Kind{around.sights.value(1), 1.6, 1},
          Kind{around.strewn.value(0), 1.45, 7}, Kind{around.strewn.value(1), 1.25, 6},
          Kind{around.strewn.value(2), 0.62, 3}, Kind{around.strewn.value(3), 0.7, 7}}) {
        for (int tries = 0, placed = 0; tries < 40 && placed < most; ++tries) {
            const QPointF centre = somewhere(random, most == 1 ? layout.area : ground);
            const QRectF plot = square(centre, size * unitOf(layout) * (90 + tries % 5 * 5) / 100);
            if (free.isFree(plot) && (most > 1 || layout.area.contains(plot))) {
                props.push_back({name, plot});
                free.take(square(centre, plot.width() * 0.9));
                ++placed;
            }
        }
    }
    std::stable_sort(props.begin(), props.end(), [](const Prop& a, const Prop& b) {
        return a.area.bottom() < b.area.bottom();
    });
    return props;
}

void paintMeadow(QPainter& painter, const Layout& layout, const QRectF& ground, const QColor& grass,
                 bool flowers)
{
    core::Random random(5);
    const qreal unit = unitOf(layout);
    const int plots = std::min(qRound(ground.width() * ground.height() / (unit * unit)), 600);

    painter.setPen(Qt::NoPen);
    for (int i = 0; i < plots / 14; ++i) {
        painter.setBrush(i % 2 == 0 ? grass.lighter(103) : grass.darker(103));
        const qreal radius = unit * (10 + random.below(14)) / 10;
        painter.drawEllipse(somewhere(random, ground), radius, radius * 0.55);
    }
    painter.setPen(QPen(grass.darker(116), unit * 0.028, Qt::SolidLine, Qt::RoundCap));
    for (int i = 0; i < plots / 2; ++i) {
        const QPointF root = somewhere(random, ground);
        for (const qreal lean : {-1.0, 0.0, 1.0}) {
            painter.drawLine(root + QPointF(lean * 0.035, 0) * unit,
                             root + QPointF(lean * 0.075, std::abs(lean) * 0.03 - 0.11) * unit);
        }
    }
    painter.setPen(Qt::NoPen);
    for (int i = 0; flowers && i < plots / 7; ++i) {
        const QPointF clump = somewhere(random, ground);
        painter.setBrush(i % 3 == 0 ? QColor(0xf6, 0xd8, 0x6b) : QColor(0xfb, 0xf6, 0xe6));
        for (int flower = 0; flower < 3; ++flower) {
            painter.drawEllipse(somewhere(random, square(clump, unit * 0.35)), unit * 0.028,
                                unit * 0.028);
        }
    }
}

void paintProps(QPainter& painter, const std::vector<Prop>& props)
{
    std::map<QString, QSvgRenderer> art;
    for (const Prop& prop : props) {
        art.try_emplace(prop.name, artFile(prop.name)).first->second.render(&painter, prop.area);
    }
}

void paintLamps(QPainter& painter, const std::vector<Prop>& props)
{
    for (const Prop& prop : props) {
        if (const QString lit = artFile(prop.name + "-lit"); QFile::exists(lit)) {
            QSvgRenderer(lit).render(&painter, prop.area);
        }
    }
}

} // namespace railway
