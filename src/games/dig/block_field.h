#pragma once

#include "games/dig/block_sprites.h"
#include "session/row_model.h"

#include <QPointer>
#include <QQuickItem>
#include <QtQmlIntegration/qqmlintegration.h>

// Draws Dig Site's blocks where a stage of the show puts them. One item for all of them changes
// stage far sooner than a delegate for each.
class BlockField : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    // As DigShow has them.
    Q_PROPERTY(RowModel* blocks READ blocks WRITE setBlocks NOTIFY changed)
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed)
    // The line that is sliding, or -1; and how far it is from its place, in cells.
    Q_PROPERTY(int row MEMBER m_row NOTIFY changed)
    Q_PROPERTY(int column MEMBER m_column NOTIFY changed)
    Q_PROPERTY(qreal offset MEMBER m_offset NOTIFY changed)
    // How far the falling blocks have come, in cells.
    Q_PROPERTY(qreal fallen MEMBER m_fallen NOTIFY changed)
    Q_PROPERTY(qreal plainScale MEMBER m_plainScale NOTIFY changed)
    Q_PROPERTY(qreal litScale MEMBER m_litScale NOTIFY changed)
    Q_PROPERTY(QList<QColor> colours MEMBER m_colours NOTIFY changed)
    Q_PROPERTY(QColor light MEMBER m_light NOTIFY changed)

public:
    explicit BlockField(QQuickItem* parent = nullptr);

    RowModel* blocks() const { return m_blocks; }
    void setBlocks(RowModel* blocks);
    // Where that cell's block is drawn.
    QPointF centreOf(int cell) const;

signals:
    void changed();

private:
    struct Quad {
        QRectF target;
        QRectF source;
    };

    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    int pitch() const { return qRound(width() / m_side); }
    // How far the next row or column has slid past this one.
    qreal shearAfter(int line, int sliding) const;
    // Those of one layer: Edge, LitEdge or Face.
    void addQuads(QList<Quad>& quads, int cell, BlockSprites::Part layer) const;

    QPointer<RowModel> m_blocks;
    int m_side = 1;
    int m_row = -1;
    int m_column = -1;
    qreal m_offset = 0;
    qreal m_fallen = 0;
    qreal m_plainScale = 1;
    qreal m_litScale = 1;
    QList<QColor> m_colours;
    QColor m_light;
    BlockSprites m_sprites;
};
