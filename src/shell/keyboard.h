#pragma once

#include <QObject>
#include <QPointF>
#include <QtQmlIntegration/qqmlintegration.h>

// Reads keys so that the game's letters work on any keyboard layout.
class Keyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    // The capital Latin letter or the digit that a key stands for; empty for any other key. A key
    // that types neither, such as the Russian "ф" or the French "&", goes by where it lies.
    Q_INVOKABLE static QString letterOf(int key, const QString& text, quint32 scanCode);
    // The way that an arrow key points, or (0, 0).
    Q_INVOKABLE static QPointF stepOf(int key);
};
