#pragma once

#include <QImage>
#include <QQuickItem>
#include <QtQmlIntegration/qqmlintegration.h>

// An item that shows an image of its own making, anywhere round its origin.
class ImageItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit ImageItem(QQuickItem* parent = nullptr);

protected:
    // The screen's pixels to a unit of the item.
    qreal density() const;
    const QImage& image() const { return m_image; }
    void show(const QImage& image, const QRectF& place);

    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QImage m_image;
    QRectF m_place;
    // The cache key of the image in the node's texture.
    qint64 m_uploaded = 0;
};
