#include "platform/glyph.h"

#include <QPainter>
#include <QSvgRenderer>

Glyph::Glyph(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &Glyph::changed, this, [this] { update(); });
}

void Glyph::paint(QPainter* painter)
{
    if (m_name.isEmpty()) {
        return;
    }
    if (m_mirrored) {
        painter->translate(width(), 0);
        painter->scale(-1, 1);
    }
    QSvgRenderer(QStringLiteral(":/qt/qml/ShuntingYard/art/icons/%1.svg").arg(m_name))
        .render(painter, boundingRect());
    painter->setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter->fillRect(boundingRect().adjusted(-1, -1, 1, 1), m_color);
}
