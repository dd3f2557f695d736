#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

// The terms under which the game uses Qt.
class Licence : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    // Each on one line, to be wrapped anew.
    Q_PROPERTY(QStringList paragraphs READ paragraphs CONSTANT)

public:
    using QObject::QObject;

    static QStringList paragraphs();
};
