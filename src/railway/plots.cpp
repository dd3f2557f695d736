#include "railway/plots.h"

#include <QtMath>

#include <algorithm>

namespace railway {

std::vector<QRectF> puzzleAreas(const Layout& layout)
{
    const qreal pitch = layout.pitch;
    const QRectF track(-0.37 * pitch, -0.32 * pitch, 0.74 * pitch, 0.66 * pitch);
    std::vector<QRectF> areas;
    for (const Lane& lane : layout.lanes) {
        const qreal from = lane.from + 0.33 * pitch;
        const qreal to = lane.to - 0.33 * pitch;
        const int steps = qCeil((to - from) / pitch * 4);
        for (int i = 0; i <= steps; ++i) {
            const qreal distance = std::lerp(from, to, static_cast<qreal>(i) / steps);
            const bool holdsStock =
                distance < layout.home + 4 * pitch || (lane.farToe > 0 && distance > lane.farToe) ||
                (distance > lane.mouth && distance < lane.mouth + lane.places * pitch);
            const bool endsDown =
                layout.tall && lane.opens == Opens::Far && distance < lane.mouth + pitch / 2;
            areas.push_back(track.translated(lane.route.pointAt(distance))
                                .adjusted(0, holdsStock && !endsDown ? -0.3 * pitch : 0, 0, 0));
        }
        if (layout.isClosed() && lane.places > 0) {
            areas.push_back(layout.labelOf(lane.track, 0, lane.places));
        }
    }
    if (!layout.isClosed()) {
        for (const Track named : {layout.first(), layout.lanes.back().track}) {
            QRectF caption = layout.captionOf(named);
            const QPointF middle = caption.center();
            caption.setSize(caption.size().boundedTo(QSizeF(3, 3) * pitch));
            caption.moveCenter(middle);
            areas.push_back(caption);
        }
        areas.emplace_back(layout.signal + QPointF(-0.12, -0.85) * pitch,
                           QSizeF(0.6, 0.95) * pitch);
    }
    return areas;
}

Plots::Plots(const QRectF& whole, qreal unit)
    : m_cell(std::max(unit / 14, whole.width() / columns)),
      m_rows(static_cast<std::size_t>(qCeil(whole.height() / m_cell)))
{
}

Plots::Cells Plots::cellsOf(const QRectF& area) const
{
    const int left = std::clamp(qFloor(area.left() / m_cell), 0, columns);
    const int right = std::clamp(qCeil(area.right() / m_cell), left, columns);
    return {Row().set() >> (columns - right + left) << left,
            std::max(0, qFloor(area.top() / m_cell)),
            std::min(static_cast<int>(m_rows.size()), qCeil(area.bottom() / m_cell))};
}

void Plots::take(const QRectF& area)
{
    const Cells cells = cellsOf(area);
    for (int row = cells.top; row < cells.bottom; ++row) {
        m_rows[row] |= cells.mask;
    }
}

bool Plots::isFree(const QRectF& area) const
{
    const Cells cells = cellsOf(area);
    for (int row = cells.top; row < cells.bottom; ++row) {
        if ((m_rows[row] & cells.mask).any()) {
            return false;
        }
    }
    return true;
}

std::optional<QPointF> Plots::nearest(const QRectF& shape, const QRectF& range,
                                      QPointF wanted) const
{
    const qreal step = 2 * m_cell;
    std::optional<QPointF> best;
    qreal least = 0;
    for (int row = 0; row * step <= range.height(); ++row) {
        for (int column = 0; column * step <= range.width(); ++column) {
            const QPointF point = range.topLeft() + QPointF(column, row) * step;
            const qreal distance = QPointF::dotProduct(point - wanted, point - wanted);
            if ((!best || distance < least) && isFree(shape.translated(point))) {
                best = point;
                least = distance;
            }
        }
    }
    return best;
}

} // namespace railway
