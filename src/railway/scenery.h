#pragma once

#include "railway/landscape.h"
#include "railway/rail_geometry.h"
#include "solids/image_item.h"

#include <QFutureWatcher>
#include <QPointer>

// All of the railway that stands still, painted once for each layout.
class Scenery : public ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RailGeometry* geometry READ geometry WRITE setGeometry NOTIFY changed)
    Q_PROPERTY(qreal dusk MEMBER m_dusk NOTIFY changed)
    // Pixels painted for each one shown, for when the item is scaled up.
    Q_PROPERTY(qreal detail MEMBER m_detail NOTIFY changed)
    // The thing that answers a win, for a Toy to show. Its name is empty if it found no room.
    Q_PROPERTY(QString landmark READ landmark NOTIFY painted)
    Q_PROPERTY(QPointF landmarkFoot READ landmarkFoot NOTIFY painted)
    Q_PROPERTY(qreal landmarkUnit READ landmarkUnit NOTIFY painted)

public:
    explicit Scenery(QQuickItem* parent = nullptr);

    RailGeometry* geometry() const { return m_geometry; }
    void setGeometry(RailGeometry* geometry);
    QString landmark() const { return m_landmark.name; }
    QPointF landmarkFoot() const { return m_landmark.foot; }
    qreal landmarkUnit() const { return m_landmark.unit; }
    // The picture is not yet the one that was last asked for.
    bool isPainting() const { return m_isPainting; }

    // Starts the painting on another thread, if the picture is not the one that is wanted.
    Q_INVOKABLE void order();

signals:
    void changed();
    void painted();

protected:
    void updatePolish() override;

private:
    // What a picture is of.
    struct Order {
        QPointer<RailGeometry> geometry;
        QSizeF size;
        qreal density = 0;
        qreal dusk = 0;

        bool operator==(const Order&) const = default;
    };

    void adopt();

    QPointer<RailGeometry> m_geometry;
    qreal m_dusk = 0;
    qreal m_detail = 1;
    railway::Placed m_landmark;
    Order m_order;
    bool m_isPainting = false;
    // No frame may be drawn without the picture that is being painted.
    bool m_isDue = false;
    QFutureWatcher<railway::Landscape> m_painting;
};
