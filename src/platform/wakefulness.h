#pragma once

#include <QObject>
#include <QtQmlIntegration>

// Keeps the screen on for as long as it lives.
class Wakefulness : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Wakefulness(QObject* parent = nullptr);
    ~Wakefulness() override;
    Q_DISABLE_COPY_MOVE(Wakefulness)

private:
    static void keepAwake(bool isWanted);
};
