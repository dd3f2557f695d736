#pragma once

#include "railway/layout.h"

#include <QColor>
#include <QString>

class QPainter;

namespace railway {

struct Prop {
    // A picture in qml/art/props.
    QString name;
    QRectF area;
};

// A signal box, trees and the like, clear of the rails and of each other, furthest first.
std::vector<Prop> placeProps(const Layout& layout, const QRectF& ground);

void paintMeadow(QPainter& painter, const Layout& layout, const QRectF& ground,
                 const QColor& grass);
void paintProps(QPainter& painter, const std::vector<Prop>& props);
void paintLamps(QPainter& painter, const std::vector<Prop>& props);

} // namespace railway
