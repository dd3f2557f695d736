#pragma once

#include "railway/map_plan.h"
#include "solids/image_item.h"

#include <QFutureWatcher>

// All of the map that stands still, and where its signs and the player's engine go. The properties
// are those of a MapPlan.
class MapScenery : public ImageItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList lead MEMBER m_lead NOTIFY changed)
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY changed)
    Q_PROPERTY(qreal unit MEMBER m_unit NOTIFY changed)
    Q_PROPERTY(qreal rowHeight MEMBER m_rowHeight NOTIFY changed)
    Q_PROPERTY(QSizeF sign MEMBER m_sign NOTIFY changed)
    Q_PROPERTY(qreal dusk MEMBER m_dusk NOTIFY changed)
    // Notifies whenever the functions below may answer otherwise.
    Q_PROPERTY(MapScenery* plan READ self NOTIFY changed)

public:
    explicit MapScenery(QQuickItem* parent = nullptr);

    MapScenery* self() { return this; }
    Q_INVOKABLE QRectF cellOf(int cell) const { return mapPlan().cellOf(cell); }
    Q_INVOKABLE QRectF signOf(int cell) const { return mapPlan().signOf(cell); }
    // Of an engine at that place, which may lie between two: x, y, and its heading as z.
    Q_INVOKABLE QVector3D poseAt(qreal cell) const;

signals:
    void changed();

protected:
    void updatePolish() override;

private:
    railway::MapPlan mapPlan() const;

    QStringList m_lead;
    int m_columns = 1;
    qreal m_unit = 1;
    qreal m_rowHeight = 0;
    QSizeF m_sign;
    qreal m_dusk = 0;
    // What the latest picture is of: its plan, density and dusk.
    std::tuple<railway::MapPlan, qreal, qreal> m_order;
    QFutureWatcher<QImage> m_painting;
};
