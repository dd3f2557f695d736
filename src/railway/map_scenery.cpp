#include "railway/map_scenery.h"

#include "railway/landscape.h"

#include <QQuickWindow>
#include <QVector3D>
#include <QtConcurrentRun>
#include <QtMath>

MapScenery::MapScenery(QQuickItem* parent) : ImageItem(parent)
{
    connect(this, &MapScenery::widthChanged, this, &MapScenery::changed);
    connect(this, &MapScenery::changed, this, &MapScenery::polish);
    connect(&m_painting, &QFutureWatcherBase::finished, this, [this] {
        show(m_painting.result(), boundingRect());
        polish();
    });
}

QVector3D MapScenery::poseAt(qreal cell) const
{
    std::vector<qreal> halts;
    const railway::Route line = mapPlan().line(halts);
    const int last = static_cast<int>(halts.size()) - 1;
    const int passed = std::clamp(qFloor(cell), 0, last);
    const auto [centre, angle] = line.poseAt(
        std::lerp(halts[passed], halts[std::min(passed + 1, last)], cell - passed), 0.6 * m_unit);
    return {QVector2D(centre), static_cast<float>(angle)};
}

// While the window is resized, the last picture is stretched until the next is ready.
void MapScenery::updatePolish()
{
    const std::tuple wanted(mapPlan(), density(), m_dusk);
    if (isVisible() && width() > 4 * m_unit && height() > 0 && wanted != m_order &&
        !m_painting.isRunning()) {
        m_order = wanted;
        m_painting.setFuture(QtConcurrent::run(railway::paintMap, mapPlan(), density(), m_dusk));
    }
    show(image().isNull() && !m_painting.isCanceled() ? m_painting.result() : image(),
         boundingRect());
}

railway::MapPlan MapScenery::mapPlan() const
{
    return {size(), m_lead, std::max(1, m_columns), std::max(1.0, m_unit), m_rowHeight, m_sign};
}
