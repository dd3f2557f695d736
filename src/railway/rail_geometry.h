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
    Q_PROPERTY(qreal wagonWidth READ wagonWidth CONSTANT)
    Q_PROPERTY(qreal engineLength READ engineLength CONSTANT)
    Q_PROPERTY(qreal bladeLength READ bladeLength CONSTANT)
    Q_PROPERTY(QRectF signalArea READ signalArea CONSTANT)

public:
    RailGeometry(railway::Layout layout, QObject* parent);

    const railway::Layout& layout() const { return m_layout; }
    bool isTall() const { return m_layout.tall; }
    qreal pitch() const { return m_layout.pitch; }
    qreal wagonWidth() const { return m_layout.wagonWidth; }
    qreal engineLength() const { return railway::engineLength * pitch(); }
    qreal bladeLength() const { return railway::bladeLength * pitch(); }
    QRectF signalArea() const { return m_layout.signal; }

    Q_INVOKABLE QRectF hitArea(const QString& track) const;
    // Empty unless the track turns back on itself.
    Q_INVOKABLE QRectF foldArea(const QString& track) const;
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
    // The ground under so many places from the first, and the strip for labels beside it.
    Q_INVOKABLE QRectF span(const QString& track, int first, int places) const;
    Q_INVOKABLE QRectF label(const QString& track, int first, int places) const;
    // The way from the track's last place to its first, in degrees clockwise from the x axis.
    Q_INVOKABLE qreal inward(const QString& track) const;

private:
    railway::Layout m_layout;
};
