#pragma once

#include "models/yard/yard_model.h"
#include "scene/yard/choreography.h"
#include "scene/yard/wagon_poses.h"
#include "scene/yard/yard_geometry.h"

#include <QPointer>
#include <QVariantAnimation>

// The picture of a YardModel: where the engine and each wagon are at this moment. It follows the
// model and never holds it up. A new step ends the one under way at once.
class YardScene : public QObject {
    Q_OBJECT
    Q_PROPERTY(YardModel* model READ model WRITE setModel NOTIFY modelChanged)
    Q_PROPERTY(QRectF area READ area WRITE setArea NOTIFY geometryChanged)
    // Scales every duration. At 0 nothing moves by itself.
    Q_PROPERTY(qreal pace READ pace WRITE setPace NOTIFY paceChanged)
    Q_PROPERTY(YardGeometry* geometry READ geometry NOTIFY geometryChanged)
    Q_PROPERTY(WagonPoses* wagons READ wagons CONSTANT)
    Q_PROPERTY(QPointF engineCentre READ engineCentre NOTIFY moved)
    Q_PROPERTY(qreal engineAngle READ engineAngle NOTIFY moved)
    Q_PROPERTY(bool moving READ isMoving NOTIFY movingChanged)
    Q_PROPERTY(bool signalClear READ isSignalClear NOTIFY signalChanged)

public:
    explicit YardScene(QObject* parent = nullptr);

    YardModel* model() const { return m_model; }
    void setModel(YardModel* model);
    QRectF area() const { return m_area; }
    void setArea(const QRectF& area);
    qreal pace() const { return m_pace; }
    void setPace(qreal pace);

    YardGeometry* geometry() const { return m_geometry; }
    WagonPoses* wagons() const { return m_wagons; }
    QPointF engineCentre() const { return m_picture.engine.centre; }
    qreal engineAngle() const { return m_picture.engine.angle; }
    bool isMoving() const { return !m_script.empty(); }
    bool isSignalClear() const { return m_signalClear; }

signals:
    void modelChanged();
    void geometryChanged();
    void paceChanged();
    void moved();
    void movingChanged();
    void signalChanged();

private:
    const scene::Layout& layout() const { return m_geometry->layout(); }
    scene::Spot restingSpot() const;
    bool hasWagonToPlace() const;

    void follow(const std::vector<yard::Move>& moves);
    void followPick();
    void layOut();
    void play(scene::Script script);
    void advance();
    void finish();
    void rest();
    void show(const scene::Leg& leg, qreal progress);

    QPointer<YardModel> m_model;
    QRectF m_area;
    qreal m_pace = 1;
    YardGeometry* m_geometry;
    WagonPoses* m_wagons;

    // What the picture shows once the script has run.
    yard::State m_state;
    std::optional<yard::Track> m_picked;
    bool m_trainGone = false;

    scene::Script m_script;
    QVariantAnimation m_clock;
    scene::Picture m_picture;
    bool m_signalClear = false;
};
