#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QPointF>
#include <QtQmlIntegration/qqmlintegration.h>

// How the player last acted, anywhere in the window.
class PlayerInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool keysInUse READ keysInUse NOTIFY keysInUseChanged)
    // In the window.
    Q_PROPERTY(QPointF lastTap READ lastTap NOTIFY tapped)

public:
    explicit PlayerInput(QObject* parent = nullptr);

    bool keysInUse() const { return m_keysInUse; }
    QPointF lastTap() const { return m_lastTap; }
    // Whether the last input was a tap, and at most that long ago.
    Q_INVOKABLE bool tappedWithin(int milliseconds) const;

signals:
    void keysInUseChanged();
    // A finger or button went down. It comes before the press is delivered.
    void tapped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setKeysInUse(bool inUse);

    bool m_keysInUse = false;
    QPointF m_lastTap;
    QElapsedTimer m_sinceTap;
};
