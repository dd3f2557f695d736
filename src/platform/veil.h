#pragma once

#include <QPointer>
#include <QQuickItem>

// Takes an item and all that is in it out of a screen reader's tree, while it stays in sight.
// Accessible.ignored does that for one item alone, and leaves its children there.
class Veil : public QObject {
    Q_OBJECT
    QML_ELEMENT
    // Null while nothing is hidden.
    Q_PROPERTY(QQuickItem* over READ over WRITE setOver NOTIFY changed)

public:
    using QObject::QObject;

    QQuickItem* over() const { return m_over; }
    void setOver(QQuickItem* item);

signals:
    void changed();

private:
    QPointer<QQuickItem> m_over;
    // The attached Accessible objects that it has set to be ignored.
    QList<QPointer<QObject>> m_hidden;
};
