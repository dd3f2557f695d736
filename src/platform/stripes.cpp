#include "platform/stripes.h"

#include <QQuickWindow>
#include <QSGRectangleNode>
#include <QSGTransformNode>

Stripes::Stripes(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Stripes::changed, this, &Stripes::update);
    connect(this, &Stripes::widthChanged, this, &Stripes::update);
    connect(this, &Stripes::heightChanged, this, &Stripes::update);
}

QSGNode* Stripes::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    delete old;
    auto* all = new QSGTransformNode;
    for (int i = 0; m_pitch >= 1 && i * m_pitch + m_thickness <= width(); ++i) {
        QSGRectangleNode* stripe = window()->createRectangleNode();
        stripe->setRect(qRound(i * m_pitch), 0, m_thickness, height());
        stripe->setColor(m_color);
        all->appendChildNode(stripe);
    }
    return all;
}
