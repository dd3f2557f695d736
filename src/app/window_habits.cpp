#include "app/window_habits.h"

#include "shell/keyboard.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

#include <algorithm>

namespace {

// Its value is x, y, width, height and the Qt::WindowStates.
constexpr const char* placeKey = "window";
constexpr Qt::WindowStates keptStates = Qt::WindowMaximized | Qt::WindowFullScreen;

bool asksToQuit(const QKeyEvent& key)
{
    return key.modifiers() == Qt::ControlModifier &&
           Keyboard::letterOf(key.key(), key.text(), key.nativeScanCode()) == u'Q';
}

} // namespace

WindowHabits::WindowHabits(QWindow& window, Settings& settings)
    : QObject(&window), m_window(window), m_settings(settings)
{
    constexpr int settlingMs = 250;
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMs);
    connect(&m_settling, &QTimer::timeout, this, &WindowHabits::keep);
    connect(qGuiApp, &QCoreApplication::aboutToQuit, this, &WindowHabits::keep);
}

WindowHabits::Place WindowHabits::placeIn(const Settings& settings, const QList<QRect>& screens)
{
    constexpr QSize usual(1280, 800);
    constexpr QSize least(320, 320);
    constexpr int furthest = 1'000'000;
    QList<int> kept;
    for (const QString& word : settings.values().value(placeKey).toString().split(u' ')) {
        kept.append(std::clamp(word.toInt(), -furthest, furthest));
    }
    const QRect main = screens.value(0, {{}, usual});
    if (kept.size() != 5 || kept[2] <= 0 || kept[3] <= 0) {
        return {{{}, usual.boundedTo(main.size())}};
    }
    QRect area(kept[0], kept[1], kept[2], kept[3]);
    const auto shared = [&](const QRect& screen) {
        const QSize size = (screen & area).size();
        return qint64{size.width()} * size.height();
    };
    QRect screen = main;
    for (const QRect& each : screens) {
        screen = shared(each) > shared(screen) ? each : screen;
    }
    const bool isThere = shared(screen) > 0;
    area.setSize(area.size().expandedTo(least).boundedTo(screen.size()));
    area.moveTo(std::clamp(area.x(), screen.x(), screen.x() + screen.width() - area.width()),
                std::clamp(area.y(), screen.y(), screen.y() + screen.height() - area.height()));
    if (!isThere) {
        area.moveCenter(screen.center());
    }
    return {area, Qt::WindowStates::fromInt(kept[4]) & keptStates, true};
}

void WindowHabits::show([[maybe_unused]] const Place& place)
{
#if defined(Q_OS_ANDROID) || defined(Q_OS_IOS)
    m_window.show();
#else
    m_area = place.area;
    if (place.hasPosition) {
        m_window.setGeometry(place.area);
    }
    m_window.setWindowStates(place.states);
    m_window.setVisible(true);
    m_window.installEventFilter(this);
#endif
}

bool WindowHabits::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange) {
        m_settling.start();
    } else if (type == QEvent::Close) {
        keep();
    } else if (type == QEvent::KeyPress && asksToQuit(*static_cast<QKeyEvent*>(event))) {
        QMetaObject::invokeMethod(&m_window, &QWindow::close, Qt::QueuedConnection);
        return true;
    } else if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F11) {
        if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            keep();
            m_window.setWindowStates(m_window.windowStates() ^ Qt::WindowFullScreen);
            // The system knows no other size of a window that opened in full screen.
            if (m_window.windowStates() == Qt::WindowNoState) {
                m_window.setGeometry(m_area);
            }
        }
        return true;
    }
    return false;
}

QList<QRect> WindowHabits::usableAreas()
{
    QList<QRect> areas;
    for (const QScreen* screen : QGuiApplication::screens()) {
        areas.append(screen->availableGeometry());
    }
    return areas;
}

void WindowHabits::keep()
{
    if (!m_window.isVisible() || !m_area.isValid()) {
        return;
    }
    if (m_window.windowStates() == Qt::WindowNoState) {
        m_area = m_window.geometry();
    }
    m_settings.setValue(placeKey,
                        QString::asprintf("%d %d %d %d %d", m_area.x(), m_area.y(), m_area.width(),
                                          m_area.height(),
                                          (m_window.windowStates() & keptStates).toInt()));
}
