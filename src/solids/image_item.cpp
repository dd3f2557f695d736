#include "solids/image_item.h"

#include <QQuickWindow>
#include <QSGImageNode>

ImageItem::ImageItem(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

qreal ImageItem::density() const
{
    return window()->effectiveDevicePixelRatio();
}

void ImageItem::show(const QImage& image, const QRectF& place)
{
    if (image.cacheKey() != m_image.cacheKey() || place != m_place) {
        m_image = image;
        m_place = place;
        update();
    }
}

void ImageItem::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged || change == ItemVisibleHasChanged) {
        polish();
    }
}

void ImageItem::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size()) {
        polish();
    }
}

QSGNode* ImageItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    if (m_image.isNull()) {
        delete old;
        return nullptr;
    }
    auto* node = old != nullptr ? static_cast<QSGImageNode*>(old) : window()->createImageNode();
    if (std::exchange(m_uploaded, m_image.cacheKey()) != m_image.cacheKey() || old == nullptr) {
        node->setTexture(
            window()->createTextureFromImage(m_image, QQuickWindow::TextureCanUseAtlas));
        node->setOwnsTexture(true);
        node->setSourceRect(m_image.rect());
        node->setFiltering(QSGTexture::Linear);
    }
    node->setRect(m_place);
    return node;
}
