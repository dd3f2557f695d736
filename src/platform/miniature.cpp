#include "platform/miniature.h"

#include "session/sketch.h"

#include <QPainter>

Miniature::Miniature(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &Miniature::changed, this, [this] { update(); });
}

void Miniature::paint(QPainter* painter)
{
    if (m_sketch.size() < Sketch::header) {
        return;
    }
    const QSizeF whole(m_sketch[0], m_sketch[1]);
    qreal unit = std::min(width() / whole.width(), height() / whole.height());
    // The squares of a board keep sharp edges.
    unit = unit > 3 ? std::floor(unit) : unit;
    painter->translate(std::round((width() - unit * whole.width()) / 2),
                       std::round((height() - unit * whole.height()) / 2));
    for (qsizetype at = Sketch::header; at + Sketch::perShape <= m_sketch.size();
         at += Sketch::perShape) {
        const QColor ink = m_inks.value(qRound(m_sketch[at + 1]));
        const QRectF box(QPointF(m_sketch[at + 2], m_sketch[at + 3]) * unit,
                         QSizeF(m_sketch[at + 4], m_sketch[at + 5]) * unit);
        const QPointF aside(-box.height() / 2, box.width() / 2);
        painter->setPen(Qt::NoPen);
        painter->setBrush(ink);
        switch (static_cast<Sketch::Shape>(qRound(m_sketch[at]))) {
        case Sketch::Shape::Box:
            painter->drawRect(box);
            break;
        case Sketch::Shape::Disc:
            painter->drawEllipse(box);
            break;
        case Sketch::Shape::Line:
        case Sketch::Shape::Rail:
            painter->setPen(QPen(
                ink, m_sketch[at] == static_cast<qreal>(Sketch::Shape::Rail) ? 0.34 * unit : 1.2,
                Qt::SolidLine, Qt::RoundCap));
            painter->drawLine(box.topLeft(), box.bottomRight());
            break;
        case Sketch::Shape::Pointer:
            painter->drawPolygon(
                QPolygonF({box.topLeft() + aside, box.bottomRight(), box.topLeft() - aside}));
            break;
        }
    }
}
