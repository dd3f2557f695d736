#include "railway/scenery.h"

#include "railway/landscape.h"
#include "railway/permanent_way.h"

#include <QPainter>

Scenery::Scenery(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setOpaquePainting(true);
    const auto repaint = [this] {
        setTextureSize(m_detail > 1 ? (size() * m_detail).toSize() : QSize());
        update();
    };
    connect(this, &Scenery::changed, this, repaint);
    connect(this, &Scenery::widthChanged, this, repaint);
    connect(this, &Scenery::heightChanged, this, repaint);
}

void Scenery::setGeometry(RailGeometry* geometry)
{
    m_geometry = geometry;
    emit changed();
}

void Scenery::paint(QPainter* painter)
{
    const QRectF whole = boundingRect().adjusted(-1, -1, 1, 1);
    painter->fillRect(whole, m_grass);
    std::vector<railway::Prop> props;
    if (m_geometry && !m_geometry->layout().lanes.empty()) {
        const railway::Layout& layout = m_geometry->layout();
        props = railway::placeProps(
            layout, boundingRect(),
            m_props.isEmpty()
                ? railway::Surroundings()
                : railway::Surroundings{m_props.first(), m_props.mid(1, 2), m_props.mid(3)});
        railway::paintMeadow(*painter, layout, boundingRect(), m_grass, m_flowers);
        railway::paintPermanentWay(*painter, layout, {m_ballast, m_sleeper, m_rail, m_buffer});
        railway::paintProps(*painter, props);
    }
    if (m_daylight != Qt::white) {
        painter->setCompositionMode(QPainter::CompositionMode_Multiply);
        painter->fillRect(whole, m_daylight);
        painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    if (m_lampsLit && m_geometry) {
        const railway::Layout& layout = m_geometry->layout();
        railway::paintRailHeads(*painter, layout, m_moonlight,
                                std::max(1.6, layout.wagonWidth * 0.05));
        railway::paintLamps(*painter, props);
    }
}
