#pragma once

#include "railway/layout.h"

#include <QQuickPaintedItem>
#include <QtQmlIntegration/qqmlintegration.h>

// A single line for a map. It winds through a grid of equal cells, one for each stop, from the top
// left.
class WindingLine : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int stops MEMBER m_stops NOTIFY changed)
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY changed)
    // How far below a cell's top the rails lie, and how wide their ballast is.
    Q_PROPERTY(qreal drop MEMBER m_drop NOTIFY changed)
    Q_PROPERTY(qreal gauge MEMBER m_gauge NOTIFY changed)
    Q_PROPERTY(qreal dusk MEMBER m_dusk NOTIFY changed)
    // Where the train is, in stops from 0. It may be between two.
    Q_PROPERTY(qreal train MEMBER m_train NOTIFY moved)
    Q_PROPERTY(QPointF trainCentre READ trainCentre NOTIFY moved)
    Q_PROPERTY(qreal trainAngle READ trainAngle NOTIFY moved)

public:
    explicit WindingLine(QQuickItem* parent = nullptr);

    QPointF trainCentre() const { return trainPose().centre; }
    qreal trainAngle() const { return trainPose().angle; }

    void paint(QPainter* painter) override;

signals:
    void changed();
    void moved();

private:
    // It gives the distance to each stop too.
    railway::Route route(std::vector<qreal>& halts) const;
    railway::Pose trainPose() const;

    int m_stops = 1;
    int m_columns = 1;
    qreal m_drop = 0;
    qreal m_gauge = 16;
    qreal m_train = 0;
    qreal m_dusk = 0;
};
