#include "scene/yard/scenery.h"

#include "scene/yard/landscape.h"
#include "scene/yard/permanent_way.h"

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

void Scenery::setGeometry(YardGeometry* geometry)
{
    m_geometry = geometry;
    emit changed();
}

void Scenery::paint(QPainter* painter)
{
    const QRectF whole = boundingRect().adjusted(-1, -1, 1, 1);
    painter->fillRect(whole, m_grass);
    std::vector<scene::Prop> props;
    if (m_geometry && !m_geometry->layout().lanes.empty()) {
        const scene::Layout& layout = m_geometry->layout();
        props = scene::placeProps(layout, boundingRect());
        scene::paintMeadow(*painter, layout, boundingRect(), m_grass);
        scene::paintPermanentWay(*painter, layout, {m_ballast, m_sleeper, m_rail, m_buffer});
        scene::paintProps(*painter, props);
    }
    if (m_daylight != Qt::white) {
        painter->setCompositionMode(QPainter::CompositionMode_Multiply);
        painter->fillRect(whole, m_daylight);
        painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    if (m_lampsLit) {
        scene::paintLamps(*painter, props);
    }
}
