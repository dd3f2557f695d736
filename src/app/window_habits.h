#pragma once

#include "storage/settings.h"

#include <QTimer>
#include <QWindow>

// Opens a desktop window as it was left, and gives it full screen on F11. It is the window's child.
class WindowHabits : public QObject {
public:
    struct Place {
        // While it is neither maximised nor in full screen.
        QRect area;
        Qt::WindowStates states{};
        // Otherwise the system places it.
        bool hasPosition = false;
    };

    WindowHabits(QWindow& window, Settings& settings);

    // The place that was kept, moved and shrunk to fit one of those screens. The first is the main
    // one.
    static Place placeIn(const Settings& settings, const QList<QRect>& screens = usableAreas());
    void show(const Place& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static QList<QRect> usableAreas();
    void keep();

    QWindow& m_window;
    Settings& m_settings;
    QRect m_area;
    // A window learns its new size before it learns that it was maximised.
    QTimer m_settling;
};
