#include "games/dig/sprite_field.h"

#include <QQuickWindow>
#include <QSGImageNode>
#include <QSGTransformNode>

#include <memory>

namespace {

// Not a plain node: the software renderer would put a child that is added later at the window's
// corner.
struct FieldNode : QSGTransformNode {
    std::unique_ptr<QSGTexture> texture;
};

} // namespace

SpriteField::SpriteField(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &SpriteField::changed, this, &SpriteField::update);
    connect(this, &SpriteField::widthChanged, this, &SpriteField::update);
    connect(this, &SpriteField::heightChanged, this, &SpriteField::update);
}

void SpriteField::setBlocks(RowModel* blocks)
{
    if (m_blocks) {
        m_blocks->disconnect(this);
    }
    m_blocks = blocks;
    if (blocks != nullptr) {
        connect(blocks, &RowModel::dataChanged, this, &SpriteField::update);
        connect(blocks, &RowModel::rowsInserted, this, &SpriteField::update);
        connect(blocks, &RowModel::rowsRemoved, this, &SpriteField::update);
    }
    emit changed();
}

QSGNode* SpriteField::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    std::unique_ptr<FieldNode> field(static_cast<FieldNode*>(old));
    if (!m_blocks || spriteSize() < 4) {
        return nullptr;
    }
    const BlockSprites wanted{qRound(spriteSize() * window()->effectiveDevicePixelRatio()),
                              m_colours, m_light};
    if (!field || wanted != m_sprites) {
        m_sprites = wanted;
        field = std::make_unique<FieldNode>();
        field->texture.reset(window()->createTextureFromImage(m_sprites.paint()));
    }

    const QList<Quad> quads = this->quads();
    for (qsizetype count = field->childCount(); count < quads.size(); ++count) {
        QSGImageNode* node = window()->createImageNode();
        node->setTexture(field->texture.get());
        node->setFiltering(QSGTexture::Linear);
        field->appendChildNode(node);
    }
    qsizetype index = 0;
    for (QSGNode* child = field->firstChild(); child != nullptr; child = child->nextSibling()) {
        auto* node = static_cast<QSGImageNode*>(child);
        const Quad quad = quads.value(index++, {{}, {0, 0, 1, 1}});
        if (node->rect() != quad.target || node->sourceRect() != quad.source) {
            node->setRect(quad.target);
            node->setSourceRect(quad.source);
        }
    }
    return field.release();
}
