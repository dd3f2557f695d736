#pragma once

#include "games/dig/sprite_field.h"

// Draws Dig Site's blocks where a stage of the show puts them.
class BlockField : public SpriteField {
    Q_OBJECT
    QML_ELEMENT
    // The line that is sliding, or -1; and how far it is from its place, in cells.
    Q_PROPERTY(int row MEMBER m_row NOTIFY moved)
    Q_PROPERTY(int column MEMBER m_column NOTIFY moved)
    Q_PROPERTY(qreal offset MEMBER m_offset NOTIFY moved)
    // How far the falling blocks have come, in cells.
    Q_PROPERTY(qreal fallen MEMBER m_fallen NOTIFY moved)
    Q_PROPERTY(qreal plainScale MEMBER m_plainScale NOTIFY moved)
    Q_PROPERTY(qreal litScale MEMBER m_litScale NOTIFY moved)

public:
    explicit BlockField(QQuickItem* parent = nullptr);

    // Where that cell's block is drawn.
    QPointF centreOf(int cell) const;

signals:
    void moved();

private:
    QList<Quad> quads() const override;
    // How far the next row or column has slid past this one.
    qreal shearAfter(int line, int sliding) const;
    // Those of one layer: Edge, LitEdge or Face.
    void addQuads(QList<Quad>& quads, int cell, BlockSprites::Part layer) const;

    int m_row = -1;
    int m_column = -1;
    qreal m_offset = 0;
    qreal m_fallen = 0;
    qreal m_plainScale = 1;
    qreal m_litScale = 1;
};
