#pragma once

#include "railway/choreography.h"
#include "railway/points.h"
#include "railway/rail_geometry.h"
#include "railway/rail_model.h"
#include "railway/wagon_poses.h"

#include <QPointer>
#include <QStandardItemModel>
#include <QVariantAnimation>

// The picture of a RailModel: where the engine and each wagon are at this moment. It follows the
// model and never holds it up. A new step ends the one under way at once.
class RailScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(RailModel* model READ model WRITE setModel NOTIFY modelChanged)
    Q_PROPERTY(QRectF area READ area WRITE setArea NOTIFY geometryChanged)
    // The tracks run down an area of this shape if it is tall. If it is empty, `area` decides.
    Q_PROPERTY(QSizeF shape READ shape WRITE setShape NOTIFY geometryChanged)
    // Scales every duration. At 0 nothing moves by itself.
    Q_PROPERTY(qreal pace READ pace WRITE setPace NOTIFY paceChanged)
    Q_PROPERTY(RailGeometry* geometry READ geometry NOTIFY geometryChanged)
    // The model's lanes that have been in use, in the role `lane`. None is ever taken out, since in
    // Qt 6.4 nested delegates read their dying parent.
    Q_PROPERTY(QAbstractItemModel* lanes READ lanes CONSTANT)
    Q_PROPERTY(WagonPoses* wagons READ wagons CONSTANT)
    // The toe and the angle of each set of points.
    Q_PROPERTY(WagonPoses* blades READ blades CONSTANT)
    Q_PROPERTY(QPointF engineCentre READ engineCentre NOTIFY moved)
    Q_PROPERTY(qreal engineAngle READ engineAngle NOTIFY moved)
    // How many wagons are behind the engine, as the camera sees them.
    Q_PROPERTY(int engineDepth READ engineDepth NOTIFY moved)
    Q_PROPERTY(bool moving READ isMoving NOTIFY movingChanged)
    Q_PROPERTY(bool trainGone READ isTrainGone NOTIFY movingChanged)
    Q_PROPERTY(bool signalClear READ isSignalClear NOTIFY signalChanged)

public:
    explicit RailScene(QObject* parent = nullptr);

    RailModel* model() const { return m_model; }
    void setModel(RailModel* model);
    QRectF area() const { return m_area; }
    void setArea(const QRectF& area);
    QSizeF shape() const { return m_shape; }
    void setShape(QSizeF shape);
    qreal pace() const { return m_pace; }
    void setPace(qreal pace);

    RailGeometry* geometry() const { return m_geometry; }
    QAbstractItemModel* lanes() { return &m_lanes; }
    WagonPoses* wagons() const { return m_wagons; }
    WagonPoses* blades() const { return m_blades; }
    QPointF engineCentre() const { return m_picture.engine.centre; }
    qreal engineAngle() const { return m_picture.engine.angle; }
    int engineDepth() const { return m_engineDepth; }
    bool isMoving() const { return !m_script.empty(); }
    // It has left, or is leaving.
    bool isTrainGone() const { return m_trainGone; }
    bool isSignalClear() const { return m_signalClear; }

    // Until all stands still, in milliseconds.
    Q_INVOKABLE int timeLeft() const;
    // Goes straight to how things will stand.
    Q_INVOKABLE void skip();

signals:
    void modelChanged();
    void geometryChanged();
    void paceChanged();
    void moved();
    void movingChanged();
    void signalChanged();

private:
    const railway::Layout& layout() const { return m_geometry->layout(); }
    railway::Spot restingSpot() const;
    bool hasWagonToPlace() const;

    void follow(const std::vector<railway::Haul>& hauls);
    void followPick();
    void addLanesInUse();
    void layOut();
    void play(railway::Script script);
    void advance();
    void finish();
    void rest();
    void cueUpTo(qreal seconds);
    void cueAtOnce(const railway::Script& script);
    void show(const railway::Leg& leg, qreal progress, qreal seconds = 0);
    void showBlades(const railway::Leg& leg, qreal progress);

    QPointer<RailModel> m_model;
    QRectF m_area;
    QSizeF m_shape;
    qreal m_pace = 1;
    RailGeometry* m_geometry;
    QStandardItemModel m_lanes{0, 1, this};
    WagonPoses* m_wagons;
    WagonPoses* m_blades;
    std::vector<railway::Points> m_points;
    // The blades as they were last set.
    std::vector<railway::Pose> m_lying;

    // What the picture shows once the script has run.
    railway::RailPlan m_plan;
    railway::Lineup m_lineup;
    std::optional<railway::Track> m_leaving;
    std::optional<railway::Track> m_picked;
    bool m_trainGone = false;

    railway::Script m_script;
    // How many of its legs' starts and ends have been cued.
    std::size_t m_cued = 0;
    QVariantAnimation m_clock;
    railway::Picture m_picture;
    int m_engineDepth = 0;
    bool m_signalClear = false;
};
