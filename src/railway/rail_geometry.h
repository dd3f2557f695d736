#pragma once

#include "railway/points.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// A layout for QML to read. It never changes: a new layout is a new object, so bindings follow.
class RailGeometry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool tall READ isTall CONSTANT)
    Q_PROPERTY(qreal pitch READ pitch CONSTANT)
    // A bay's size across the lanes, and how far up the screen a wagon's roof is from its bay.
    Q_PROPERTY(qreal bayWidth READ bayWidth CONSTANT)
    Q_PROPERTY(qreal roofLift READ roofLift CONSTANT)
    Q_PROPERTY(qreal bladeLength READ bladeLength CONSTANT)
    Q_PROPERTY(QPointF signalFoot READ signalFoot CONSTANT)

public:
    RailGeometry(railway::Layout layout, QObject* parent);

    const railway::Layout& layout() const { return m_layout; }
    bool isTall() const { return m_layout.tall; }
    qreal pitch() const { return m_layout.pitch; }
    qreal bayWidth() const { return railway::bayWidthSeen(isTall()) * pitch(); }
    qreal roofLift() const { return railway::roofLift * pitch(); }
    qreal bladeLength() const { return railway::bladeLength * pitch(); }
    QPointF signalFoot() const { return m_layout.signal; }

    Q_INVOKABLE QRectF hitArea(const QString& track) const;
    Q_INVOKABLE QRectF bed(const QString& track) const;
    Q_INVOKABLE QRectF caption(const QString& track) const;
    // Place 0 is at the far end. The place after the last is the track's mouth.
    Q_INVOKABLE QPointF place(const QString& track, int place) const;
    // The way the rails run there, as a wagon's angle.
    Q_INVOKABLE qreal angleAt(const QString& track, int place) const;
    // The track's name, or an empty string.
    Q_INVOKABLE QString trackAt(QPointF point) const;
    // That track's place nearest to the point.
    Q_INVOKABLE int placeAt(const QString& track, QPointF point) const;
    // Where the goods of a wagon that stands there go: past the buffer stop of its track.
    Q_INVOKABLE QPointF depotFor(QPointF wagon) const;
    // The ground under so many places from the first, and the strip for labels beside it.
    Q_INVOKABLE QRectF span(const QString& track, int first, int places) const;
    Q_INVOKABLE QRectF label(const QString& track, int first, int places) const;
    // The way from the track's last place to its first, in degrees clockwise from the x axis.
    Q_INVOKABLE qreal inward(const QString& track) const;

private:
    railway::Layout m_layout;
};
