#pragma once

#include <QQuickItem>

// Moves the keyboard's focus among buttons by where they lie, for the arrow keys and a pad.
class FocusSteps : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    // To the nearest control of `root` in that direction. If none has the focus yet, it goes to the
    // `marked` one, or the first in sight in `body`, or the last. False if it stays where it is.
    Q_INVOKABLE static bool step(QQuickItem* root, QQuickItem* body, QPointF direction);
};
