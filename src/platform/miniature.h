#pragma once

#include <QColor>
#include <QQuickPaintedItem>
#include <QtQmlIntegration/qqmlintegration.h>

// Draws a Sketch, as large as fits.
class Miniature : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<qreal> sketch MEMBER m_sketch NOTIFY changed)
    Q_PROPERTY(QList<QColor> inks MEMBER m_inks NOTIFY changed)

public:
    explicit Miniature(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QList<qreal> m_sketch;
    QList<QColor> m_inks;
};
