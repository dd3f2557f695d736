#pragma once

#include "railway/rail_geometry.h"

#include <QColor>
#include <QPointer>
#include <QQuickPaintedItem>
#include <QtQmlIntegration/qqmlintegration.h>

// All of the railway that stands still, painted once for each layout.
class Scenery : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RailGeometry* geometry READ geometry WRITE setGeometry NOTIFY changed)
    Q_PROPERTY(QColor grass MEMBER m_grass NOTIFY changed)
    Q_PROPERTY(QColor ballast MEMBER m_ballast NOTIFY changed)
    Q_PROPERTY(QColor sleeper MEMBER m_sleeper NOTIFY changed)
    Q_PROPERTY(QColor rail MEMBER m_rail NOTIFY changed)
    Q_PROPERTY(QColor buffer MEMBER m_buffer NOTIFY changed)
    // Everything is multiplied by this: white by day.
    Q_PROPERTY(QColor daylight MEMBER m_daylight NOTIFY changed)
    // Pixels painted for each unit of size, for when the item is scaled up.
    Q_PROPERTY(qreal detail MEMBER m_detail NOTIFY changed)
    Q_PROPERTY(bool lampsLit MEMBER m_lampsLit NOTIFY changed)
    // The rails shine in it while the lamps are lit.
    Q_PROPERTY(QColor moonlight MEMBER m_moonlight NOTIFY changed)
    // As railway::Surroundings lists them: a landmark, two sights and four more. Empty for the
    // usual.
    Q_PROPERTY(QStringList props MEMBER m_props NOTIFY changed)
    Q_PROPERTY(bool flowers MEMBER m_flowers NOTIFY changed)

public:
    explicit Scenery(QQuickItem* parent = nullptr);

    RailGeometry* geometry() const { return m_geometry; }
    void setGeometry(RailGeometry* geometry);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<RailGeometry> m_geometry;
    QColor m_grass;
    QColor m_ballast;
    QColor m_sleeper;
    QColor m_rail;
    QColor m_buffer;
    QColor m_daylight = Qt::white;
    QColor m_moonlight = Qt::white;
    qreal m_detail = 1;
    bool m_lampsLit = false;
    QStringList m_props;
    bool m_flowers = true;
};
