#pragma once

#include <QQuickItem>

// Upright stripes of one colour across the item, such as the seams of a wall or the dashes of a
// line. The first begins at the left edge.
class Stripes : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(qreal thickness MEMBER m_thickness NOTIFY changed)
    // From the start of one stripe to the start of the next.
    Q_PROPERTY(qreal pitch MEMBER m_pitch NOTIFY changed)

public:
    explicit Stripes(QQuickItem* parent = nullptr);

signals:
    void changed();

private:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    QColor m_color;
    qreal m_thickness = 1;
    qreal m_pitch = 0;
};
