#include "railway/scenery.h"

#include <QQuickWindow>
#include <QtConcurrentRun>

Scenery::Scenery(QQuickItem* parent) : ImageItem(parent)
{
    connect(this, &Scenery::changed, this, &Scenery::polish);
    connect(&m_painting, &QFutureWatcherBase::finished, this, [this] {
        if (std::exchange(m_isPainting, false)) {
            adopt(m_painting.future().takeResult());
        }
        polish();
    });
}

void Scenery::setGeometry(RailGeometry* geometry)
{
    m_geometry = geometry;
    emit changed();
}

// A new puzzle comes with its rails. But while the window is resized or the board zoomed, the last
// picture is stretched until another thread has painted the next.
void Scenery::updatePolish()
{
    const Order order{m_geometry, size(), density() * m_detail, m_dusk};
    if (order == m_order || !isVisible() || size().isEmpty() || !m_geometry ||
        m_geometry->layout().lanes.empty()) {
        return;
    }
    const auto paint = [layout = m_geometry->layout(), size = order.size, density = order.density,
                        dusk = order.dusk] {
        return railway::paintLandscape(layout, size, density, dusk);
    };
    if (m_order.size.isEmpty() ||
        (order.size == m_order.size && order.density == m_order.density)) {
        m_order = order;
        m_isPainting = false;
        adopt(paint());
        return;
    }
    show(image(), boundingRect());
    if (!std::exchange(m_isPainting, true)) {
        m_order = order;
        m_painting.setFuture(QtConcurrent::run(paint));
    }
}

void Scenery::adopt(const railway::Landscape& landscape)
{
    m_landmark = landscape.landmark.value_or(railway::Placed());
    show(landscape.image, boundingRect());
    emit painted();
}
