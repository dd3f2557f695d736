#pragma once

#include "games/dig/block_sprites.h"
#include "session/row_model.h"

#include <QPointer>
#include <QQuickItem>

// An item that draws many of Dig Site's blocks from one picture. It changes far sooner than a
// delegate for each block would.
class SpriteField : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    // As DigShow has them. The first role is the kind.
    Q_PROPERTY(RowModel* blocks READ blocks WRITE setBlocks NOTIFY changed)
    // How many stand side by side.
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed)
    Q_PROPERTY(QList<QColor> colours MEMBER m_colours NOTIFY changed)
    Q_PROPERTY(QColor light MEMBER m_light NOTIFY changed)

public:
    explicit SpriteField(QQuickItem* parent = nullptr);

    RowModel* blocks() const { return m_blocks; }
    void setBlocks(RowModel* blocks);

signals:
    void changed();

protected:
    struct Quad {
        QRectF target;
        QRectF source;
    };

    virtual QList<Quad> quads() const = 0;
    // The side of a sprite.
    virtual int spriteSize() const { return pitch(); }
    int side() const { return m_side; }
    int pitch() const { return qRound(width() / m_side); }
    const BlockSprites& sprites() const { return m_sprites; }

private:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    QPointer<RowModel> m_blocks;
    int m_side = 1;
    QList<QColor> m_colours;
    QColor m_light;
    BlockSprites m_sprites;
};
