#pragma once

#include <QObject>

// What the game needs from the system, and the one place that knows what each Qt version offers.
class Platform : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool dark READ isDark NOTIFY changed)

public:
    explicit Platform(QObject* parent = nullptr);

    static bool isDark();

    Q_INVOKABLE static void copy(const QString& text);
    Q_INVOKABLE static QString pasted();

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};
