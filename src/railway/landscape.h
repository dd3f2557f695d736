#pragma once

#include "railway/layout.h"

#include <QColor>
#include <QStringList>

class QPainter;

namespace railway {

struct Prop {
    // A picture in qml/art/props.
    QString name;
    QRectF area;
};

// What stands round the rails. Each name is a picture in qml/art/props.
struct Surroundings {
    // Beside the points.
    QString landmark = QStringLiteral("signal-box");
    // Each of these once if there is room, the first larger than the second.
    QStringList sights{"pond", "water-tower"};
    // Four kinds that are strewn about: two large and two small.
    QStringList strewn{"oak", "fir", "sheep", "bush"};
};

// Clear of the rails and of each other, furthest first.
std::vector<Prop> placeProps(const Layout& layout, const QRectF& ground,
                             const Surroundings& around = {});

void paintMeadow(QPainter& painter, const Layout& layout, const QRectF& ground, const QColor& grass,
                 bool flowers = true);
void paintProps(QPainter& painter, const std::vector<Prop>& props);
void paintLamps(QPainter& painter, const std::vector<Prop>& props);

} // namespace railway
