#include "platform/gamepad.h"

#include "platform/pad_reader.h"

#include <QGuiApplication>

namespace {

// By PadReader::Button.
constexpr std::array<Qt::Key, PadReader::Count> padKeys{
    Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up, Qt::Key_Down, Qt::Key_Space,
    Qt::Key_Escape, Qt::Key_Return, Qt::Key_H,  Qt::Key_U,    Qt::Key_Y,
    Qt::Key_Shift,  Qt::Key_Tab,    Qt::Key_G,  Qt::Key_M,    Qt::Key_R};

bool isDown(unsigned buttons, int button)
{
    return (buttons >> button & 1U) != 0;
}

} // namespace

Gamepad::Gamepad(QObject* parent) : QObject(parent)
{
    m_repeat.setSingleShot(true);
    connect(&m_repeat, &QTimer::timeout, this, [this] { press(m_repeating, true); });
}

Gamepad::~Gamepad()
{
    m_thread.quit();
    m_thread.wait();
}

void Gamepad::serve(QObject* window)
{
    m_window = qobject_cast<QQuickWindow*>(window);
    m_window->installEventFilter(this);
    connect(m_window, &QQuickWindow::frameSwapped, this, &Gamepad::start,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

bool Gamepad::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (event->spontaneous() && (type == QEvent::KeyPress || type == QEvent::MouseButtonPress ||
                                 type == QEvent::TouchBegin)) {
        setInUse(false);
    }
    return false;
}

void Gamepad::start()
{
    auto* reader = new PadReader;
    reader->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, reader, &PadReader::start);
    connect(&m_thread, &QThread::finished, reader, &QObject::deleteLater);
    connect(reader, &PadReader::pressed, this, &Gamepad::follow);
    connect(reader, &PadReader::found, this, [this](int pads, bool hasShapes) {
        m_count = pads;
        m_hasShapes = hasShapes;
        m_isInUse = m_isInUse && pads > 0;
        emit changed();
    });
    m_thread.start();
}

void Gamepad::follow(unsigned buttons)
{
    const unsigned before = std::exchange(m_buttons, buttons);
    for (int button = 0; button < PadReader::Count; ++button) {
        if (isDown(buttons & ~before, button)) {
            press(button, false);
        } else if (isDown(before & ~buttons, button)) {
            if (button == m_repeating) {
                m_repeat.stop();
            }
            send(QEvent::KeyRelease, padKeys.at(button));
        }
    }
    emit heard();
}

void Gamepad::press(int button, bool repeats)
{
    // A pad talks to every program, and only the one in front should listen.
    if (!m_window || QGuiApplication::focusWindow() != m_window) {
        return;
    }
    setInUse(true);
    // Where Space means nothing, as on a card, A does what Return does.
    if (!send(QEvent::KeyPress, padKeys.at(button), repeats) && button == PadReader::A) {
        send(QEvent::KeyPress, Qt::Key_Return);
    }
    if (button <= PadReader::Down || button == PadReader::LeftBumper ||
        button == PadReader::RightBumper) {
        m_repeating = button;
        m_repeat.start(repeats ? 90 : 400);
    }
}

bool Gamepad::send(QEvent::Type type, Qt::Key key, bool repeats)
{
    // With no text, it types nothing into a field.
    QKeyEvent event(type, key,
                    isDown(m_buttons, PadReader::LeftTrigger) ? Qt::ShiftModifier : Qt::NoModifier,
                    {}, repeats);
    return m_window && QCoreApplication::sendEvent(m_window, &event) && event.isAccepted();
}

void Gamepad::setInUse(bool isInUse)
{
    if (isInUse != std::exchange(m_isInUse, isInUse)) {
        emit changed();
    }
}
