#include "railway/scenery.h"

#include <QQuickWindow>
#include <QtConcurrentRun>

Scenery::Scenery(QQuickItem* parent) : ImageItem(parent)
{
    connect(this, &Scenery::changed, this, &Scenery::polish);
    connect(&m_painting, &QFutureWatcherBase::finished, this, [this] {
        adopt();
        polish();
    });
}

void Scenery::setGeometry(RailGeometry* geometry)
{
    m_geometry = geometry;
    emit changed();
}

// A new puzzle comes with its rails. But while the window is resized or the board zoomed, the last
// picture is stretched until the next is ready.
void Scenery::updatePolish()
{
    order();
    m_isDue ? adopt() : show(image(), boundingRect());
}

void Scenery::order()
{
    if (window() == nullptr || !isVisible() || size().isEmpty() || !m_geometry ||
        m_geometry->layout().lanes.empty()) {
        return;
    }
    const Order wanted{m_geometry, size(), density() * m_detail, m_dusk};
    const bool isDue =
        image().isNull() || (wanted.size == m_order.size && wanted.density == m_order.density);
    if (wanted != m_order && (isDue || !m_isPainting)) {
        m_order = wanted;
        m_isPainting = true;
        m_isDue = isDue;
        m_painting.setFuture(QtConcurrent::run(railway::paintLandscape, m_geometry->layout(),
                                               wanted.size, wanted.density, wanted.dusk));
    }
}

// It waits for the picture if need be.
void Scenery::adopt()
{
    m_isDue = false;
    if (std::exchange(m_isPainting, false)) {
        const railway::Landscape landscape = m_painting.future().takeResult();
        m_landmark = landscape.landmark.value_or(railway::Placed());
        show(landscape.image, boundingRect());
        emit painted();
    }
}
