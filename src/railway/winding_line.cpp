#include "railway/winding_line.h"

#include "railway/permanent_way.h"

#include <QtMath>

#include <algorithm>

WindingLine::WindingLine(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    for (const auto signal : {&WindingLine::widthChanged, &WindingLine::heightChanged}) {
        connect(this, signal, this, &WindingLine::changed);
    }
    connect(this, &WindingLine::changed, this, [this] {
        update();
        emit moved();
    });
}

void WindingLine::paint(QPainter* painter)
{
    std::vector<qreal> halts;
    railway::Layout layout;
    layout.pitch = 1.4 * m_gauge;
    const railway::Route line = route(halts);
    layout.lanes.push_back({.track = {}, .route = line, .from = -2 * m_gauge, .to = line.length()});
    railway::paintPermanentWay(*painter, layout, m_dusk);
}

railway::Route WindingLine::route(std::vector<qreal>& halts) const
{
    const int columns = std::max(1, m_columns);
    const int rows = (m_stops + columns - 1) / columns;
    const qreal cell = width() / columns;
    const qreal radius = 1.2 * m_gauge;
    // From the middle of the last cell in a row to where the line turns down.
    const qreal overrun = cell / 2 - 0.7 * m_gauge - radius;
    railway::Route line({0, m_drop}, 0);
    line.straight(cell / 2);
    for (int stop = 0; stop < m_stops; ++stop) {
        if (stop > 0 && stop % columns == 0) {
            const qreal turn = stop / columns % 2 == 1 ? M_PI / 2 : -M_PI / 2;
            line.straight(overrun);
            line.curve(radius, turn);
            line.straight(height() / rows - 2 * radius);
            line.curve(radius, turn);
            line.straight(overrun);
        } else if (stop > 0) {
            line.straight(cell);
        }
        halts.push_back(line.length());
    }
    line.straight(overrun);
    return line;
}

railway::Pose WindingLine::trainPose() const
{
    std::vector<qreal> halts;
    const railway::Route line = route(halts);
    if (halts.empty()) {
        return {};
    }
    const qreal at = std::clamp<qreal>(m_train, 0, m_stops - 1);
    const int passed = qFloor(at);
    return line.poseAt(
        std::lerp(halts[passed], halts[std::min(passed + 1, m_stops - 1)], at - passed), m_gauge);
}
