#include "platform/player_input.h"

#include <QCoreApplication>
#include <QPointerEvent>

PlayerInput::PlayerInput(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool PlayerInput::tappedWithin(int milliseconds) const
{
    return !m_keysInUse && m_sinceTap.isValid() && m_sinceTap.elapsed() < milliseconds;
}

bool PlayerInput::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWindowType()) {
        return false;
    }
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress) {
        // A phone's Back is no keyboard.
        setKeysInUse(m_keysInUse || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Back);
    } else if (type == QEvent::MouseButtonPress || type == QEvent::TouchBegin) {
        m_lastTap = static_cast<QPointerEvent*>(event)->point(0).scenePosition();
        m_sinceTap.start();
        setKeysInUse(false);
        emit tapped();
    } else if (type == QEvent::MouseButtonRelease || type == QEvent::TouchEnd) {
        m_sinceTap.start();
    }
    return false;
}

void PlayerInput::setKeysInUse(bool inUse)
{
    if (inUse != std::exchange(m_keysInUse, inUse)) {
        emit keysInUseChanged();
    }
}
